"""Every state of the page, in both languages and with large text, from a phone to a laptop."""

import io
import json
import os
from functools import cache
from importlib.resources import files
from pathlib import Path

import pygame
import pytest

from game.ui.parts.phones.hosting import listen
from tests.browser.phone import SIDEWAYS, SMALLEST, until
from tests.browser.states import STATES
from tests.phones.rig import only_loopback
from tests.ui.robot import Robot

FIND_FAULTS = Path(__file__).with_name("faults_in_layout.js").read_text()
TABLET, LAPTOP = (768, 950), (1366, 650)
SIZES = (SMALLEST, (390, 664), SIDEWAYS, (844, 390), TABLET, LAPTOP)
LOOKS = {
    "en": {"language": "en"},
    "de": {"language": "de", "theme": "light"},
    "en-large": {"language": "en", "large_text": True, "theme": "contrast"},
    "de-large": {"language": "de", "large_text": True, "large_print": True},
}
LOOKS["de-largest"] = LOOKS["de-large"]
AT_200 = {"growth": 1.6}
# The page is given each picture as the answer to a greeting, and no other ever comes.
SHOW = """async ([picture, press]) => {
  (await import("/panels.js")).closePanel();
  await new Promise((shown, failed) => {
    setTimeout(() => failed(new Error("the page did not ask")), 60000);
    const json = async () => (setTimeout(shown), { number: 1, picture });
    const never = new Promise(() => {});
    window.fetch = async (_, { body }) => body.includes('"hello"') ? { status: 200, json } : never;
    document.querySelector("[data-kind='ended'] #again")?.click();
    dispatchEvent(new Event("online"));
  });
  await document.fonts.ready;
  if (press) document.querySelector(press).click();
  for (const each of document.getAnimations()) each.finish();
}"""
SPARING = "Boolean(document.querySelector('.table:not([data-layout~=open])'))"
VIOLATIONS = "(all) => all.violations.flatMap((v) => v.nodes.map((n) => `${v.id} ${n.target}`))"
OPENED = {
    "skipbo-2": ("#whole-table", "#last-turns", ".hand .spot"),
    "skipbo-6": ("#whole-table", "#last-turns"),
    "stopgo-6": ("#whole-table",),
    "long-hint-line": (".say",),
    "plus": ('[data-key="hand-r3"]',),
}


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    @cache
    def in_look(look):
        if look == "de-largest":
            return {
                name: (picture | {"page": picture["page"] | AT_200}, press)
                for name, (picture, press) in in_look("de-large").items()
            }
        found = {}
        for states in STATES:
            robot = Robot(tmp_path_factory.mktemp("home"), **LOOKS[look])
            for name, client in states(robot):
                found[name] = client.look().picture | {"at": len(found)}, None
                for index, selector in enumerate(OPENED.get(name, ())):
                    found[f"{name}-opened-{index}"] = found[name][0], selector
            robot.app.go_home()
            robot.app.close_phones()
        return found

    with only_loopback():
        yield in_look


@pytest.fixture
def page(browsers, tmp_path):
    robot, tabs = Robot(tmp_path), []

    def opened(engine, look, **options):
        robot.app.change(**LOOKS[look])
        host = listen(robot.app)
        tabs.append(tab := browsers(engine)(**options))
        tab.open(f"http://{host.short_address}/")
        until(lambda: (host.pump(), tab.run("Boolean(document.getElementById('code'))"))[1])
        tab.run(f"void Object.assign(window, {{show: {SHOW}, faults: (\n{FIND_FAULTS})}})")
        return tab

    with only_loopback():
        yield opened
    robot.app.close_phones()
    for tab in tabs:
        tab.close()


def resize(tab, size):
    tab.resize(size)
    until(lambda: tab.run("[innerWidth, innerHeight]") == list(size))


@pytest.mark.parametrize(
    ("engine", "look", "sizes"),
    [
        ("chromium", "en", SIZES),
        ("chromium", "de-large", SIZES),
        ("chromium", "de-largest", (SMALLEST, (390, 664), SIDEWAYS)),
        ("chromium", "de", (SMALLEST,)),
        ("chromium", "en-large", (SMALLEST,)),
        ("firefox", "de-large", (SMALLEST, SIDEWAYS, LAPTOP)),
        ("webkit", "de-large", (SMALLEST, SIDEWAYS, LAPTOP)),
    ],
)
def test_nothing_is_cut_overprinted_or_out_of_view(page, pictures, engine, look, sizes):
    states, tab, faults = pictures(look), page(engine, look), []
    smallest = 15 if "large" in look else 12
    tab.run(f"void (window.states = {json.dumps(states)})")
    for size in sizes:
        resize(tab, size)
        for name in states:
            found = tab.run(f"show(states['{name}']).then(() => faults({smallest}))")
            if size in (TABLET, LAPTOP) and tab.run(SPARING):
                found.append("not laid out in full")
            faults += [f"{size} {name}: {each}" for each in found]
            if folder := os.environ.get("TWELVES_SHOTS"):
                tab.picture(str(Path(folder, f"{engine}-{look}-{size[0]}x{size[1]}-{name}.png")))
    assert not tab.run("document.getElementById('trouble').textContent")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("spoiled", "style", "fault"),
    [
        (".say", "height: 12px; min-height: 0; overflow: hidden", "cut"),
        (".prompt", "white-space: nowrap; font-size: 60px", "cut"),
        (".middle .piles", "translate: 0 -30px", "overprinted"),
        (".hand", "translate: 0 60px", "out of view"),
        (".prompt", "font-size: 9px", "small"),
    ],
)
def test_a_planted_fault_is_found(page, pictures, spoiled, style, fault):
    state, tab = pictures("en")["skipbo-2"], page("chromium", "en")
    resize(tab, (390, 664))
    tab.run(f"show({json.dumps(state)})")
    tab.run(f"document.querySelector('{spoiled}').style.cssText = '{style}'")
    assert any(each.startswith(fault) for each in tab.run("faults(12)"))


def test_axe_finds_nothing_in_the_way_of_a_screen_reader(page, pictures):
    states, tab, faults = pictures("en"), page("chromium", "en"), []
    axe = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
    tab.run(f"void (() => {{\n{axe}\n}})()")
    resize(tab, (390, 664))
    for name, state in states.items():
        found = tab.run(f"show({json.dumps(state)}).then(() => axe.run()).then({VIOLATIONS})")
        faults += [f"{name}: {each}" for each in found]
    assert not faults, "\n".join(faults)


def test_large_print_has_no_stray_line_at_a_pixel_ratio_of_one_and_a_half(page, pictures):
    tab = page("chromium", "de-large", device_scale_factor=1.5)
    resize(tab, (360, 640))
    tab.run(f"show({json.dumps(pictures('de-large')['partners'])})")
    shot = pygame.image.load(io.BytesIO(tab.page.screenshot(animations="disabled")))
    cards = tab.page.locator(".card:not(.suit-wild):visible").all()
    boxes = [box for card in cards if (box := card.bounding_box())["width"] > 45]
    assert len(boxes) > 10 and tab.page.locator(".card.barred:visible").count()
    for box in boxes:
        left, top, width = (1.5 * box[side] for side in ("x", "y", "width"))
        above_the_number = round(top + 0.45 * width)
        row = range(round(left) + 2, round(left + width) - 2)
        assert min(min(shot.get_at((x, above_the_number))[:3]) for x in row) > 235, box


def test_no_part_of_the_page_zooms_at_a_double_tap(page, pictures):
    states, tab = pictures("en"), page("chromium", "en")
    zooming = """() => [...document.querySelectorAll("html, body, body *")]
      .filter((each) => getComputedStyle(each).touchAction === "auto")
      .map((each) => each.className || each.tagName)"""
    resize(tab, SMALLEST)
    for name, state in states.items():
        assert not tab.run(f"show({json.dumps(state)}).then({zooming})"), name


def test_an_s_in_a_large_hand_can_be_read_sideways(page, pictures):
    tab = page("chromium", "en")
    resize(tab, SIDEWAYS)
    tab.run(f"show({json.dumps(pictures('en')['large-hand'])})")
    letter = tab.page.locator(".hand .suit-stop .emblem").first
    assert letter.inner_text() == "S"
    assert letter.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)") >= 12
    assert letter.evaluate("(each) => getComputedStyle(each).color") == "rgb(255, 253, 247)"
