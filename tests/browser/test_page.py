"""The phones' page, in Chromium against the real window.

With TWELVES_SHOTS naming a folder, a picture of each state is saved there.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.match.match import Match
from game.match.record import Player
from game.rules.stopgo.model import END
from game.storage.records import open_match
from tests.browser.room import SIDEWAYS, SMALL, USUAL, chromium, room, whose_turn
from tests.fixtures.games import FIXTURES

NAMES = ("Ada", "Ben", "Cleo", "Dora")
OUT_OF_REACH = """[...document.querySelectorAll("main button")].filter((each) => {
    const box = each.getBoundingClientRect();
    const inside = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return !inside || Math.min(box.width, box.height) < 36;
}).map((each) => each.id)"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def new_match(game, seats, names=NAMES, **options):
    """The first seat begins."""
    players = [Player(name) for name in names[:seats]]
    matches = (Match.new(game, players, options, deal) for deal in range(1, 99))
    return next(match for match in matches if match.round.turn == 0)


def look(phone, name):
    if folder := os.environ.get("TWELVES_SHOTS"):
        phone.page.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")


@pytest.mark.parametrize(
    "game, options", [("skipbo", {"stock": 5}), ("stopgo", {"must_lay": True})]
)
def test_three_phones_finish_a_round(browser, tmp_path, game, options):
    with room(browser, tmp_path, new_match(game, 3, **options)) as here:
        sizes = (USUAL, SMALL, SIDEWAYS)
        phones = [here.join(name, size) for name, size in zip(NAMES, sizes, strict=False)]
        moves, reloaded, last = 0, False, None
        while phone := whose_turn(phones):
            if phone is last and not reloaded:
                before = phone.table["hand"]
                phone.page.reload()
                expect(phone.page.get_by_role("heading", name="Your turn!")).to_be_visible()
                expect(phone.page.locator(".hand li")).to_have_count(len(before))
                reloaded = True
            if moves == 12:
                old, hand = phones[1], phones[1].table["hand"]
                here.click("menu", "phones", "phone-1")
                expect(old.page.get_by_role("heading", level=1)).to_have_text(
                    "Your seat was given away"
                )
                look(old, "gone")
                phones[1] = here.join("Ben", SMALL)
                here.click("close", "resume")
                assert phones[1].table["hand"] == hand
                phone = whose_turn(phones)
            if 14 < moves < 30:
                assert not phone.page.evaluate(OUT_OF_REACH)
                look(phone, f"{game}-{phones.index(phone)}")
                look(phones[phones.index(phone) - 1], f"{game}-watching")
            phone.move(phone.drag if moves % 4 == 0 else phone.tap)
            moves, last = moves + 1, phone
        (winner,) = [seat for seat, phone in enumerate(phones) if phone.table["won"]]
        here.shows(f"{NAMES[winner]} wins!")
        look(phones[winner], "won")
        assert reloaded and old.picture["stage"] == "gone" and not here.problems
        (saved,) = (tmp_path / "home/history").glob("*.json")
        assert open_match(saved).round.outcome.winners == (winner,)


def test_joining_by_the_typed_code_under_a_new_name(browser, tmp_path):
    name = "<i>Zoë</i>"
    with room(browser, tmp_path) as here:
        address, _, code = here.url.partition("?code=")
        page = (phone := here.phone(SMALL, address)).page
        page.get_by_role("textbox").fill("12")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That is not the code on the screen")
        look(phone, "code")
        page.get_by_role("textbox").fill(f"{code[:3]} {code[3:]}")
        page.get_by_role("button", name="Join").tap()
        page.get_by_label("Your name").fill(name)
        page.locator(".face-owl").tap()
        page.get_by_label("Your name").focus()
        page.evaluate("window.before = document.querySelector('main')")
        other = here.phone()
        other.page.get_by_label("Your name").fill("Ben")
        other.page.keyboard.press("Enter")
        here.shows("Ben")
        look(phone, "who")
        assert page.evaluate("before.isConnected && document.activeElement.id === 'name'")
        page.get_by_role("button", name="Join").tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(page.locator(".face-owl")).to_be_visible()
        look(phone, "waiting")
        here.shows(name)
        here.click("start")
        expect(page.get_by_role("heading", name="Your hand")).to_be_visible()
        assert not here.problems
        here.click("menu", "home")
        expect(page.locator("#offline")).to_contain_text("Looking for the table…")
        look(phone, "offline")


def test_a_turn_by_names_and_keys_with_a_refusal_a_hint_and_undo(browser, tmp_path):
    with room(browser, tmp_path, new_match("skipbo", 4, teams=True), language="de") as here:
        ada, ben, *_ = [here.join(name, SMALL) for name in NAMES]
        page = ada.page
        expect(page.get_by_role("heading", name="Die Stapel von Cleo")).to_be_visible()
        assert page.locator("html").get_attribute("lang") == "de"
        held = ada.table["hand"]
        high = next(card["label"] for card in held if card["label"] not in ("1", "Joker"))
        card = page.get_by_role("button", name=high, exact=True).first
        card.press("Enter")
        expect(card).to_have_attribute("aria-pressed", "true")
        expect(page.get_by_role("button", name=", passt")).to_have_count(4)
        look(ada, "partners-picked")
        page.get_by_role("button", name="Ablegestapel 1").press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("1")
        look(ada, "refusal")
        for size in (SMALL, SIDEWAYS, USUAL):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.wait_for_function(f"() => {OUT_OF_REACH}.length === 0")
            look(ada, f"partners-{size[0]}")
        page.get_by_role("button", name="Tipp").tap()
        expect(page.locator(".prompt")).to_contain_text("Tipp: ")
        expect(page.locator(".advised").first).to_be_visible()
        look(ada, "hint")
        assert not here.problems
        ben.page.locator(".spot").first.tap()
        expect(ben.page.get_by_role("alert")).not_to_be_empty()


def test_a_hand_of_28_cards_fits_the_smallest_phone(browser, tmp_path):
    match = new_match("stopgo", 2, extras=4)
    while len(match.round.view(0).hand) < 28 or match.round.turn:
        match.round.play(END)
    with room(browser, tmp_path, match, theme="light") as here:
        ada, _ = [here.join(name) for name in NAMES[:2]]
        for size in (SMALL, SIDEWAYS, USUAL):
            ada.page.set_viewport_size({"width": size[0], "height": size[1]})
            ada.page.wait_for_timeout(200)
            look(ada, f"large-hand-{size[0]}")
            assert not ada.page.evaluate(OUT_OF_REACH)
        cards = ada.page.locator(".hand li")
        expect(cards).to_have_count(28)
        ada.move()
        left = cards.count()
        ada.page.get_by_role("button", name="Undo").tap()
        expect(cards).to_have_count(left + 1)
        ada.drag(*ada.next_move(), drop=False)
        look(ada, "dragging")


def everybody_at(here, match, size=USUAL):
    """The phone of whoever is to move."""
    phones = [here.join(match.names[seat], size) for seat in match.people]
    return whose_turn(phones)


def test_a_low_drop_means_the_pile_that_it_covers_most(browser, tmp_path):
    match = open_match(FIXTURES / "phones" / "low-drop.json")
    with room(browser, tmp_path, match) as here:
        phone = everybody_at(here, match, (375, 553))
        expect(phone.page.locator("main.acting")).to_be_visible()
        phone.page.evaluate("document.fonts.ready")
        at, rule = phone.picture["at"], phone.table["choices"]["hand-10"]["refusals"]
        phone.drag("hand-10", "build-None-1", low=0.25)
        expect(phone.page.get_by_role("alert")).to_have_text(rule["build-None-1"])
        assert phone.picture["at"] == at
        look(phone, "low-drop")


def test_tapping_gives_the_rule_that_dragging_gives(browser, tmp_path):
    match = open_match(FIXTURES / "phones" / "forced-card.json")
    with room(browser, tmp_path, match) as here:
        phone, pile = everybody_at(here, match), f"discard-{match.round.turn}-1"
        expect(phone.page.locator("main.acting")).to_be_visible()
        phone.page.evaluate("document.fonts.ready")
        phone.tap("hand-6", pile)
        rule = phone.table["choices"]["hand-6"]["refusals"][pile]
        expect(phone.page.get_by_role("alert")).to_have_text(rule)
        here.click("menu")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Paused")
        look(phone, "paused")


NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_it_plays_and_comes_back_with_storage_blocked(browser, tmp_path):
    with room(browser, tmp_path, new_match("skipbo", 2)) as here:
        ada = here.phone(script=NO_STORAGE)
        ada.page.get_by_role("button", name="Ada").tap()
        here.join("Ben")
        expect(ada.page.locator("main.acting")).to_be_visible()
        with ada.page.expect_websocket() as again:
            ada.page.reload()
        again.value.wait_for_event("framereceived")
        ada.move()
        assert not here.problems
