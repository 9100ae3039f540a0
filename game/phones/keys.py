"""The code on the screen, and the digest by which a phone's secret is known."""

import secrets
from hashlib import sha256


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
