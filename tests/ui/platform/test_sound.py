"""The sounds, judged by measurement."""

import wave
from itertools import pairwise

import numpy as np
import pygame
import pytest

from assets import asset
from game.ui.platform import sound
from game.ui.platform.sound import SCALES, TAKES, file_name


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(-1), "<i2") / 32768, file.getframerate()


def test_no_sound_clicks_or_is_loud_enough_to_clip_with_another():
    for path in asset("sounds").iterdir():
        signal, _ = samples(path)
        assert 0.02 < np.abs(signal).max() < 0.5, path.name
        assert np.abs([*signal[:2], *signal[-20:], signal.mean()]).max() < 0.003, path.name


@pytest.mark.parametrize("name", SCALES)
def test_a_scale_climbs(name):
    def pitch(step):
        signal, rate = samples(asset(file_name(name, step)))
        return np.abs(np.fft.rfft(signal, rate)).argmax()

    assert all(1.1 < high / low < 1.21 for low, high in pairwise(map(pitch, range(SCALES[name]))))


def test_takes_vary_and_a_run_of_any_length_has_a_note(robot, monkeypatch):
    asked = []
    monkeypatch.setattr(sound, "_MIN_GAP", 0)
    monkeypatch.setattr(sound, "file_name", lambda *take: asked.append(take) or file_name(*take))
    robot.app.change(muted=False)
    for name in TAKES | SCALES:
        for step in range(30):
            robot.app.sounds.play(name, step)
    assert pygame.mixer.get_busy()
    robot.app.sounds.close()
    assert all(first != second for first, second in pairwise(asked))
    assert [index for name, index in asked if name == "build"][:12] == list(range(12))
