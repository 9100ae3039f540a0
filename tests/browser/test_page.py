"""The phones' page, in real browsers against the real window."""

import pytest

from game.storage.records import open_match
from tests.browser.engines import ENGINES
from tests.browser.phone import SIDEWAYS, SMALL, USUAL, Phone, until, whose_turn
from tests.browser.room import NAMES, new_match, room
from tests.fixtures.games import FIXTURES

COUNT_TONES = """(() => {
  const start = OscillatorNode.prototype.start;
  window.tones = 0;
  OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
})()"""


def play_out(phones):
    made = []
    while phone := whose_turn(phones):
        made += phone.move(phone.drag if len(made) % 3 == 0 else phone.tap)
    assert not any(phone.text("#trouble") for phone in phones)
    return made


def test_an_evening_of_both_games_in_three_browsers(browsers, tmp_path):
    """Nobody scans twice: not for the other game, and not after a restart."""
    with room(tmp_path, new_match("skipbo", 3, stock=5)) as here:
        seats = zip(map(browsers, ENGINES), NAMES, (SMALL, SIDEWAYS, USUAL), strict=False)
        phones = [here.join(*each) for each in seats]
        assert not any(phone.run("isSecureContext") for phone in phones)
        whose_turn(phones).reload()
        for phone in phones:
            phone.run(COUNT_TONES)
        made = play_out(phones)
        (winner,) = [seat for seat, phone in enumerate(phones) if phone.table["won"]]
        here.shows(f"{NAMES[winner]} wins!")
        for name, phone in zip(ENGINES, phones, strict=True):
            phone.wait_for(".crowned", NAMES[winner])
            phone.look(f"result-{name}")
        assert phones[0].run("tones") and phones[0].of("#awake", "each.paused") == [False]
        (saved,) = (tmp_path / "home/history").glob("*.json")
        assert [str(step.move) for step in open_match(saved).round.steps] == made

        here.quit()
        for phone in phones:
            phone.wait_for("#trouble", "does not answer")
        here.start("--phones", here.url.split("/")[2].split(":")[0])
        for phone in phones:
            phone.wait_for("main", "You have a chair")
        here.click("back", "game:stopgo", "start")
        for phone in phones:
            phone.wait_for(".hand li")
        for _ in range(12):
            phone = whose_turn(phones)
            phone.move()


@pytest.mark.parametrize("engine", ENGINES)
def test_the_typed_code_a_lost_seat_and_watching(browsers, tmp_path, engine):
    with room(tmp_path, new_match("skipbo", 2)) as here:
        old, _ = (here.join(browsers("chromium"), name) for name in NAMES[:2])
        address, _, code = here.url.partition("?code=")
        phone = here.phone(browsers(engine), SMALL, address)
        for typed in "12", f"{code[:3]} {code[3:]}":
            phone.of("#code", f"(each.value = '{typed}')")
            phone.press("#join")
            phone.wait_for(*(("#remark", "not the code") if typed == "12" else (".person",)))
        phone.press("#watch")
        phone.wait_for("main.table")
        phone.reload()
        assert phone.text("h1") == "Ada is playing" and not phone.text(".hand")
        phone.press("#join-in")
        phone.pick("Ada")
        here.shows(f"It shows {phone.text('#number')}")
        here.click("allow")
        old.wait_for("h1", "Your seat was given away")
        phone.wait_for("main.acting")
        phone.move(phone.drag)


def test_a_name_is_typed_undisturbed_and_stays_text(chromium, tmp_path):
    name = "<i>Zoë</i>"
    with room(tmp_path) as here:
        phone, other = here.phone(chromium, SMALL), here.phone(chromium)
        page = phone.tab.page
        page.get_by_label("Your name").fill(name)
        phone.press("form .face-owl")
        page.get_by_label("Your name").focus()
        place = phone.box("#name")
        other.press("form .face-cat")
        other.tab.page.get_by_label("Your name").fill("Ben")
        other.tab.page.keyboard.press("Enter")
        phone.wait_for(".person", "Ben")
        assert phone.run("document.activeElement.id") == "name"
        assert phone.box("#name") == pytest.approx(place, abs=1)
        assert page.get_by_label("Cat, taken").is_disabled()
        page.keyboard.press("Enter")
        phone.wait_for("h1", name)
        phone.wait_for("main > .face-owl")
        here.shows(name)


def test_a_turn_by_names_and_keys_with_a_refusal_and_a_hint(chromium, tmp_path):
    with room(tmp_path, new_match("skipbo", 4, teams=True), language="de") as here:
        ada, ben, *_ = [here.join(chromium, name, SMALL) for name in NAMES[:4]]
        page = ada.tab.page
        ada.wait_for("main.acting h2", "Die Stapel von Cleo")
        assert page.locator("html").get_attribute("lang") == "de"
        high = next(c["label"] for c in ada.table["hand"] if c["label"] not in ("1", "Joker"))
        card = page.get_by_role("button", name=high, exact=True).first
        card.press("Enter")
        assert card.get_attribute("aria-pressed") == "true"
        assert page.get_by_role("button", name=", passt").count() == 4
        page.get_by_role("button", name="Ablegestapel 1").press("Enter")
        ada.wait_for("#remark", "1")
        for wanted in ".advised", ".in-line", ".choice":
            ada.wait_for("body:not(.busy) #hint:enabled")
            ada.press("#hint")
            ada.wait_for(wanted)
        ada.press("#line-0")
        ada.wait_for("#panel:not([open])")
        ben.press(".spot")
        ben.wait_for("#remark", "nicht")


def at_the_move(here, chromium, match, size=USUAL):
    return whose_turn([here.join(chromium, match.names[seat], size) for seat in match.people])


def test_a_drop_off_centre_means_the_pile_that_it_covers_most(chromium, tmp_path):
    match = open_match(FIXTURES / "phones" / "low-drop.json")
    with room(tmp_path, match) as here:
        phone = at_the_move(here, chromium, match, (375, 553))
        at, rules = phone.picture["at"], phone.table["choices"]["hand-10"]["refusals"]
        for off in (0, 0.25), (0, 0.45), (0, -0.45), (0.3, 0.3), (-0.3, 0.3):
            phone.drag("hand-10", "build-None-1", off)
            assert phone.text("#remark") == rules["build-None-1"]
        assert phone.picture["at"] == at


def test_tapping_gives_the_rule_that_dragging_gives(chromium, tmp_path):
    match = open_match(FIXTURES / "phones" / "forced-card.json")
    with room(tmp_path, match) as here:
        phone, pile = at_the_move(here, chromium, match), f"discard-{match.round.turn}-1"
        phone.tap("hand-6", pile)
        phone.wait_for("#remark", phone.table["choices"]["hand-6"]["refusals"][pile])
        here.click("menu")
        phone.wait_for("h1", "Paused")


def test_an_open_panel_hides_neither_the_turn_nor_trouble(chromium, tmp_path):
    with room(tmp_path, new_match("skipbo", 2)) as here:
        ada, ben = (here.join(chromium, name) for name in NAMES[:2])
        ben.wait_for(".hand", "You draw when your turn comes")
        ben.press("#whole-table")
        ben.wait_for("#panel[open]")
        assert not ben.text("#due")
        while whose_turn([ada, ben]) is ada:
            ada.move()
        ben.wait_for("#panel[open] #due", "Your turn!")
        ben.press("#due")
        ben.wait_for("#panel:not([open])")
        ben.press("#last-turns")
        ben.wait_for("#panel[open]")
        here.click("phones-off")
        ben.wait_for("#trouble", "does not answer")
        assert not ben.of("dialog[open]", "each.id")


@pytest.mark.parametrize("lost", ["request", "answer"])
def test_a_move_whose_request_or_answer_is_lost_is_played_once(chromium, tmp_path, lost):
    match = new_match("stopgo", 2)
    with room(tmp_path, match) as here:
        phone = at_the_move(here, chromium, match)
        phone.run(f"""(() => {{
          const real = fetch;
          window.fetch = async (url, options) => {{
            if (!options.body.includes('"play"')) return real(url, options);
            window.fetch = real;
            if ({str(lost == "answer").lower()}) await real(url, options);
            throw new TypeError("lost");
          }};
        }})()""")
        at, moves = phone.picture["at"], phone.move()
        assert phone.picture["at"] == at + len(moves) and not phone.text("#remark")


BLOCKED = """for (const name of ["localStorage", "sessionStorage", "WebSocket"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_it_plays_and_comes_back_without_storage_or_sockets(chromium, tmp_path):
    with room(tmp_path, new_match("skipbo", 2)) as here:
        tab = here.tab(chromium)
        tab.context.add_init_script(BLOCKED)
        ada = Phone(tab, here.url).pick("Ada")
        here.join(chromium, "Ben")
        tab.page.reload()
        ada.reload()
        ada.wait_for("main.acting")
        ada.move()


def test_whatever_goes_wrong_the_page_says_what_to_try(chromium, tmp_path):
    with room(tmp_path, language="de") as here:

        def says(words, broken=None, **options):
            page = here.tab(chromium, **options).page
            if broken:
                page.route(*broken)
            page.goto(here.url)
            until(lambda: words in page.inner_text("body"), what=lambda: page.inner_text("body"))

        says("JavaScript", java_script_enabled=False)
        says("JavaScript", ("**/table.js", lambda route: route.abort()))
        says("antwortet nicht", ("**/call", lambda route: route.abort()))
        says("abgewiesen", ("**/call", lambda route: route.fulfill(status=403)))
        nonsense = {"number": 1, "picture": {"stage": "playing", "page": {}}}
        says("schiefgegangen", ("**/call", lambda route: route.fulfill(json=nonsense)))
