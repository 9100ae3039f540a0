"""Synthesises the sound effects: `uv run python build/make_sounds.py`."""

import wave

import numpy as np
from numpy.typing import NDArray

from assets import asset

RATE = 44_100
Samples = NDArray[np.float64]

_noise = np.random.default_rng(12)


def _envelope(seconds: float, attack: float) -> tuple[Samples, Samples]:
    time = np.arange(int(RATE * seconds)) / RATE
    return time, np.minimum(time / attack, 1) * np.exp(-5 * time / seconds) * (1 - time / seconds)


def paper(seconds: float, pitch: float, attack: float = 0.004) -> Samples:
    """Noise in a band around `pitch`: a card sliding or snapping."""
    time, envelope = _envelope(seconds, attack)
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / pitch)
    spectrum = np.fft.rfft(_noise.standard_normal(len(time))) * np.exp(-(octaves**2))
    band = np.fft.irfft(spectrum, len(time))
    return np.asarray(band / np.abs(band).max() * envelope)


def chime(semitones: float, seconds: float) -> Samples:
    """A soft mallet, so many semitones from the C above middle C."""
    time, envelope = _envelope(seconds, 0.006)
    phase = 2 * np.pi * 523.25 * 2 ** (semitones / 12) * time
    return np.asarray((np.sin(phase) + 0.2 * np.sin(4 * phase) * np.exp(-30 * time)) * envelope)


def mix(*parts: tuple[float, Samples]) -> Samples:
    starts = [int(RATE * start) for start, _ in parts]
    mixed = np.zeros(max(at + len(part) for at, (_, part) in zip(starts, parts, strict=True)))
    for at, (_, part) in zip(starts, parts, strict=True):
        mixed[at : at + len(part)] += part
    return mixed


def tune(notes: list[int], gap: float, ring: float) -> Samples:
    return mix(*((index * gap, chime(note, ring)) for index, note in enumerate(notes)))


def main() -> None:
    effects = {
        "deal": (0.14, paper(0.09, 2600, 0.02)),
        "flip": (0.2, mix((0, paper(0.05, 3200, 0.012)), (0.04, paper(0.05, 1500)))),
        "place": (0.36, mix((0, paper(0.07, 1300)), (0, 0.6 * chime(-22, 0.08)))),
        "shuffle": (0.22, mix(*((i * 0.028, paper(0.05, 1700 + 50 * i)) for i in range(18)))),
        "complete": (0.26, tune([0, 4, 7], 0.07, 0.45)),
        "turn": (0.13, chime(7, 0.4)),
        "refuse": (0.24, tune([-15, -17], 0.09, 0.16)),
        "win": (0.34, tune([0, 4, 7, 12, 7, 12, 16], 0.11, 0.8)),
        "lose": (0.22, tune([2, -1, -5], 0.17, 0.7)),
    }
    for name, (peak, samples) in effects.items():
        with wave.open(str(asset(f"sounds/{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes()
            )


if __name__ == "__main__":
    main()
