"""Synthesises the sounds: `uv run python build/make_sounds.py`.

They are paper, felt, wooden bars and small bells. Whatever can ring at the same time keeps to the
pentatonic scale on C, in which no two notes clash.
"""

import wave
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from assets import asset
from game.ui.platform.sound import SCALES, TAKES, file_name

RATE = 22_050
Samples = NDArray[np.float64]

_noise = np.random.default_rng(12)


def pentatonic(step: int) -> int:
    """Semitones above middle C, as are all notes here."""
    return 12 * (step // 5) + (0, 2, 4, 7, 9)[step % 5]


def _envelope(seconds: float, attack: float) -> tuple[Samples, Samples]:
    """Starts and ends at zero, so that nothing clicks."""
    time = np.arange(int(RATE * seconds)) / RATE
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    return time, rise * np.exp(-3.5 * time / seconds) * (1 - time / seconds)


def paper(seconds: float, hertz: float, attack: float = 0.003) -> Samples:
    """Noise in a band: a card sliding or snapping."""
    time, envelope = _envelope(seconds, attack)
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / hertz)
    spectrum = np.fft.rfft(_noise.standard_normal(len(time))) * np.exp(-1.2 * octaves**2)
    band = np.fft.irfft(spectrum, len(time))
    return np.asarray(band / np.abs(band).max() * envelope)


def _struck(note: float, seconds: float, *overtones: tuple[float, float, float]) -> Samples:
    """An overtone is its multiple of the pitch, its strength, and how fast it dies away."""
    time, envelope = _envelope(seconds, 0.004)
    hertz = 261.63 * 2 ** (note / 12)
    tone = np.sin(2 * np.pi * hertz * time)
    for multiple, strength, decay in overtones:
        if hertz * multiple < 6000:  # higher ones are shrill
            tone += strength * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-decay * time)
    return np.asarray(tone * envelope)


def wood(note: float, seconds: float) -> Samples:
    """A marimba's bar. The octave lets small loudspeakers carry the low notes."""
    return _struck(note, seconds, (2, 0.25, 8), (4, 0.3, 35), (9.2, 0.08, 90))


def bell(note: float, seconds: float) -> Samples:
    return _struck(note, seconds, (1.003, 0.3, 0), (2, 0.22, 4), (3, 0.1, 9), (5.4, 0.05, 30))


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part comes with the second at which it starts."""
    starts = [int(RATE * start) for start, _ in parts]
    mixed = np.zeros(max(at + len(part) for at, (_, part) in zip(starts, parts, strict=True)))
    for at, (_, part) in zip(starts, parts, strict=True):
        mixed[at : at + len(part)] += part
    return mixed


def tune(
    voice: Callable[[float, float], Samples], notes: Sequence[int], gap: float, ring: float
) -> Samples:
    """Without a gap, a chord."""
    return mix(*((index * gap, voice(note, ring)) for index, note in enumerate(notes)))


def tap(take: int) -> Samples:
    """A card put down on felt."""
    thud = wood(-7 + 1.3 * take, 0.06)
    return mix((0, paper(0.07, 1050 + 130 * take)), (0.002, 0.45 * thud))


def heartbeat() -> Samples:
    return mix((0, wood(-3, 0.16)), (0.15, 0.7 * wood(-5, 0.2)))


def fanfare() -> Samples:
    return mix(
        (0, tune(wood, [7, 12, 16], 0.11, 0.35)),
        (0.33, tune(wood, [0, 16, 19], 0, 0.5) * 0.6),
        (0.6, tune(wood, [5, 17, 21], 0, 0.3) * 0.55),
        (0.76, tune(wood, [7, 19, 23], 0, 0.3) * 0.55),
        (0.94, tune(wood, [0, 7, 16], 0.012, 1.1) * 0.6),
        (0.94, tune(bell, [24, 28, 31], 0.09, 1.0) * 0.5),
    )


# Each sound's loudness in dB, and how take or step `n` is made. The more often, the quieter.
SOUNDS: dict[str, tuple[float, Callable[[int], Samples]]] = {
    "deal": (-36, lambda n: paper(0.08 + 0.006 * n, 1700 + 170 * n, 0.022)),
    "flip": (
        -33,
        lambda n: mix((0, 0.6 * paper(0.05, 2300 + 200 * n, 0.014)), (0.04, paper(0.05, 1300))),
    ),
    "discard": (-29, tap),
    "shuffle": (
        -31,
        lambda _: mix(
            *((0.42 * (i / 18) ** 0.8, paper(0.04, 1400 + 45 * i)) for i in range(18)),
            (0.5, tap(0)),
        ),
    ),
    "build": (
        -25,
        lambda n: mix((0, 0.7 * tap(n % 4)), (0.004, wood(pentatonic(n + 2), 0.26 + 0.012 * n))),
    ),
    "stock": (-24, lambda n: tune(bell, [(19, 24), (21, 28), (16, 24)][n], 0.075, 0.45)),
    "complete": (
        -20,
        lambda _: mix(
            (0, tune(bell, [12, 16, 19, 24, 28], 0.06, 0.6)),
            (0.24, tune(wood, [0, 7], 0, 0.7) * 0.7),
        ),
    ),
    "last-card": (
        -19,
        lambda _: mix(
            (0, heartbeat()),
            (0.5, heartbeat()),
            (0.1, tune(bell, [14, 19] * 4 + [21], 0.075, 0.35) * 0.3),  # and it does not resolve
        ),
    ),
    "turn": (-25, lambda n: tune(wood, [(7, 12), (9, 12), (7, 16)][n], 0.11, 0.36)),
    "refuse": (-26, lambda _: tune(wood, [7, 4], 0.1, 0.15)),
    "count": (-31, lambda n: wood(pentatonic(n + 5), 0.08)),
    "win": (-18, lambda _: fanfare()),
    "lose": (  # it dips, and ends on a major chord
        -23,
        lambda _: mix(
            (0, tune(wood, [16, 14, 9], 0.19, 0.5)),
            (0.62, tune(wood, [0, 7, 12, 16], 0.035, 0.9) * 0.55),
        ),
    ),
}


def loudness(samples: Samples) -> float:
    """Of the loudest tenth of a second, which is about what the ear sums up, in dB."""
    window = RATE // 10
    return float(10 * np.log10(np.convolve(samples**2, np.ones(window) / window).max()))


def main() -> None:
    for name, (decibels, make) in SOUNDS.items():
        for index in range(SCALES.get(name) or TAKES.get(name, 1)):
            samples = make(index)
            samples *= 10 ** ((decibels - loudness(samples)) / 20)
            with wave.open(str(asset(file_name(name, index))), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((samples * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()
