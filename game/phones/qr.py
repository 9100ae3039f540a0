"""The address to join, as a QR code."""

import segno


def squares(url: str) -> list[list[bool]]:
    """Row by row, True for dark, with the light border that a camera needs."""
    return [list(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
