"""Nothing overlaps, is cut short or leaves the page, and all text can be read."""

from contextlib import suppress
from itertools import combinations, count
from types import SimpleNamespace

import pygame
import pytest

from game.ui.kit.art import cache, lettering, scenery
from game.ui.kit.decor import theme_at
from game.ui.kit.homes import HOMES
from game.ui.kit.nodes import State
from game.ui.shell.reader import Reader
from tests.ui.gallery import AWKWARD_NAMES, RememberingComputer, give_everybody
from tests.ui.scenes import SCENES
from tests.ui.virtual_pads import out_of_reach

LOOKS = [
    ((1024, 600), {"language": "en", "large_text": False}),
    ((1024, 600), {"language": "de", "large_text": True}),
    ((1100, 900), {"language": "de", "large_text": False}),
    ((1280, 720), {"language": "de", "text_size": 200}),
]
THEMES = ["felt", "light", "contrast"]


def check_what_a_reader_gets(app):
    items, focus = Reader(app).outline(moving=False)
    ids = [item.id for item in items]
    assert len(set(ids)) == len(ids) and {focus, *(item.parent for item in items)} <= set(ids)
    assert not [item.id for item in items if not item.name.strip()]
    alone = [item.name for item in items if item.kind == "LABEL"]
    assert not [name for name in alone if not any(map(str.isalpha, name))], "a figure of what?"
    assert {control.id for control in app.canvas.controls} <= {
        item.id for item in items if item.deeds
    }


@pytest.mark.parametrize("scene", SCENES)
def test_scene(hire, scene, monkeypatch):
    # Making pictures is most of the work, so all scenes and sizes share them.
    cache.fit_to_window((4000, 3000))
    monkeypatch.setattr(cache, "fit_to_window", lambda window: None)
    robot = hire(size=LOOKS[0][0], computer=RememberingComputer())
    SCENES[scene](robot)
    trees = []
    for size, settings in LOOKS:
        if "text_size" in settings:
            check_what_a_reader_gets(robot.app)
            give_everybody(robot, large_print=True, **settings)
        else:
            robot.app.change(**settings)
        robot.app.compose(size)
        canvas, window = robot.app.canvas, robot.app.canvas.page
        clickable = [control for control in canvas.controls if control.pointer]
        assert canvas.labels
        unit = -2 * canvas.px(1)  # neighbours may share one layout unit
        for part in [*canvas.labels, *canvas.controls]:
            assert window.contains(part.area), part
        for first, second in [*combinations(canvas.labels, 2), *combinations(clickable, 2)]:
            if second.parent != first.id:  # a tile's pencil lies on the tile
                assert not first.area.inflate(unit, unit).colliderect(second.area), (first, second)
        cut = [canvas.say(label.name) for label in canvas.labels if State.SHORTENED in label.state]
        # A long folder loses its beginning, and that of a test's is as long as pytest makes it.
        assert not [text for text in cut if AWKWARD_NAMES[0] not in text and "/home/" not in text]
        trees.append(tree := canvas.tree())
        assert not [node.id for node in tree.values() if not canvas.say(node.name).strip()]
        assert not [node.id for node in tree.values() if node.parent not in tree]
    english, _, german, _ = (
        {id for id, node in each.items() if node.action and node.focusable} for each in trees
    )
    assert english == german
    assert robot.app.scene.is_a_table or not out_of_reach(robot.app.controls)


def test_repainting_only_the_changes_gives_the_same_picture(robot):
    SCENES["skipbo-6"](robot)

    pictures = set()

    def compare(robot):
        whole = pygame.Surface(robot.screen.size)
        whole.fblits(robot.app.canvas.layers)
        assert robot.picture().get_buffer().raw == whole.get_buffer().raw
        pictures.add(hash(whole.get_buffer().raw))

    robot.on_frame = compare
    robot.make(robot.table.mode.referee.view.legal[-1])
    robot.wait(4, 0.11)
    robot.key("escape")
    assert len(pictures) > 10


def _blend(*colours):
    surface = pygame.Color(colours[0])
    for colour in map(pygame.Color, colours[1:]):
        surface = surface.lerp(colour, colour.a / 255)
    return surface


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(luminance(pygame.Color(colour)) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("home", ["", *(home.key for home in HOMES)])
@pytest.mark.parametrize("name", THEMES)
def test_text_contrast_is_at_least_four_and_a_half(name, home):
    theme = theme_at(name, home)
    felts = [theme.felt_centre, theme.felt_edge]
    grounds = [*felts, theme.sheet, theme.well]
    grounds += [
        _blend(felt, over) for felt in felts for over in (theme.panel, theme.bar, theme.pill)
    ]
    pairs = [
        (ink, ground) for ink in (theme.text, theme.muted, theme.accent_text) for ground in grounds
    ]
    pairs += [
        (theme.text, _blend(g, b)) for g in grounds for b in (theme.button, theme.button_hover)
    ]
    pairs += [(theme.muted, _blend(theme.sheet, theme.button))]
    pairs += [(theme.warning, _blend(felt, theme.pill)) for felt in felts]
    pairs += [(theme.on_accent, theme.accent), (theme.on_accent, theme.accent_hover)]
    pairs += [(theme.text, theme.key), (theme.text, theme.key_hover), (theme.muted, theme.key)]
    pairs += [(theme.sheet, theme.hint)]
    pairs += [(ink, theme.paper) for ink in theme.inks.values()]
    pairs += [(suit.lettering, suit.sky) for suit in scenery.SUITS.values()]
    assert not [pair for pair in pairs if contrast(*pair) < 4.5]


def test_a_long_name_is_shortened_with_an_ellipsis(robot):
    fitted = lettering.fit(AWKWARD_NAMES[0], 18, True, 120, 26, False)
    (line,) = fitted.lines
    assert line.startswith("Maximilia") and line.endswith("…")
    assert lettering.width_of(line, fitted.size, True) <= 120


def test_a_resize_spread_over_several_frames_ends_in_the_same_picture(robot, monkeypatch):
    SCENES["skipbo-6"](robot)
    robot.picture()
    ticks = count()
    monkeypatch.setattr(cache, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    screen, frames = pygame.Surface((1100, 700)), 0
    assert robot.app.render_resized(screen, True, 20) == [screen.get_rect()]
    while robot.app.canvas.pixels != screen.size:
        assert not robot.app.render_resized(screen, False, 20)
        frames += 1
    robot.app.render(screen)
    cache.fit_to_window((1, 1))
    robot.app.stale = True
    robot.app.render(at_once := screen.copy(), everything=True)
    assert frames > 2
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(at_once, "RGB")


def test_a_page_larger_than_the_cache_makes_each_picture_once(monkeypatch):
    made = []

    @cache.cached
    def picture(number):
        made.append(number)
        return pygame.Surface((1500, 1500))

    monkeypatch.setattr(cache, "time", SimpleNamespace(perf_counter=lambda: len(made)))
    cache.fit_to_window((1, 1))
    for _ in range(4):
        with suppress(cache.OutOfTime), cache.time_limit(0.5):
            list(map(picture, range(4)))
    assert made == [0, 1, 2, 3]
