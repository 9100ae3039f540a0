"""What is read aloud, to whom, and what is kept from the room. No real voice is used."""

import queue
import threading
from functools import partial

import pytest

from game.match.analysis import Decision, Hint, Line
from game.match.record import CupNote, Player, StageNote
from game.rules.phrase import Phrase
from game.rules.skipbo.model import BUILDS
from game.ui.parts import cup_deal, stage_deal
from game.ui.platform import reader_link
from game.ui.platform.speech import Speech
from game.ui.platform.voices import Voice, best_of
from tests.ui import positions
from tests.ui.coaching.test_hints import answered, moves, sit_down
from tests.ui.robot import STOP
from tests.ui.screens.play.test_phones import invite, join


@pytest.fixture
def ear(robot):
    robot.app.change(muted=False)
    robot.app.sounds.play = lambda *sound: None
    return robot.app.read_aloud.speech


def listener(robot, name="Ada", **aids):
    people = robot.app.store.people
    person = people.called(name) or people.create(name)
    people.change_aids(person.id, read_aloud=True, **aids)
    return person.player()


def press_the_prompt(robot):
    robot.click_at(robot.app.canvas.to_pixel(robot.table.stage.layout.status.center))


@pytest.mark.parametrize("speaks", [False, True])
def test_nothing_is_read_aloud_over_a_screen_reader(robot, ear, monkeypatch, speaks):
    monkeypatch.setattr(reader_link, "has_a_voice", lambda: speaks)
    robot.app.switch_reader(True)
    sit_down(robot)
    listener(robot)
    robot.settle()
    assert bool(ear.heard()) != speaks


def test_prompts_are_read_once_and_hints_and_the_tutor_at_once(robot, ear):
    sit_down(robot, tutor=True)
    assert not ear, "nobody has asked for it"
    listener(robot)
    robot.settle()
    assert ear.heard() == "Your turn: play cards in the middle, then discard one."
    robot.key("h")
    assert ear == [STOP, "Hint: Lay your 5."]
    ear.clear()
    robot.make("h12>d1")
    assert ear.heard().startswith("Wait a moment! There is a better way.")
    robot.key("escape")
    robot.settle()
    assert robot.sees("Your turn") and not ear.heard()
    press_the_prompt(robot)
    assert ear.heard().startswith("Your turn")
    robot.key("m")
    robot.key("h")
    assert ear == [STOP]


def test_a_secret_hand_is_spoken_of_only_when_its_holder_presses_the_prompt(robot, ear):
    match = positions.skipbo([5, 6, 10, 10, 12], stock=(9, 9, 9, 9, 9), levels=(None, None))
    match.players[0] = listener(robot, help="watch")
    hint = Hint(Phrase("Keep your 5"), (Line(moves("h10>d1"), 0.5, Phrase("Because")),))
    robot.app.computer.hint = lambda view, names: answered(hint)
    mistake = Decision(0, 0, moves("h12>d1"), 0.2, True, hint.nudge, "reach", hint.lines, None)
    robot.app.computer.price = lambda *asked: answered(mistake)
    robot.sit_down(match)
    robot.settle()
    robot.click("take-over")
    robot.settle()
    assert robot.sees("nothing fits")
    assert ear.heard() == "Everyone but Ada, look away! Ada, it is your turn."
    robot.make("h12>d1")
    assert ear.heard() == "Wait a moment! Try again. Show me. Play it anyway."
    robot.key("escape")
    robot.settle()
    robot.drag(*robot.path(robot.laid_by("h10>d1")[1], BUILDS[0]))
    assert robot.table.mode.in_play.messages.is_refusal and not ear.heard()
    robot.key("h")
    assert robot.sees("Keep your 5") and "5" not in ear.heard()
    press_the_prompt(robot)
    assert ear.heard() == "Hint: Keep your 5."
    robot.press("hear")
    assert ear.heard() == "Hint: Keep your 5."
    robot.make("h12>d1")
    robot.click("anyway")
    robot.settle()
    ear.clear()
    robot.click("take-over")
    robot.settle()
    press_the_prompt(robot)
    assert not ear.heard(), "Mira has not asked for it"


def test_somebody_on_a_phone_hears_only_that_it_is_their_turn(robot, ear):
    invite(robot)
    for name in ("Ada", "Ben"):
        join(robot, person=listener(robot, name).profile)
    robot.click("start")
    robot.settle()
    press_the_prompt(robot)
    said = [each for each in ear if each != STOP and "and deals" not in each]
    assert said == [f"{robot.table.match.names[robot.round.turn]}, it is your turn."]


def test_a_stage_and_a_characters_line_are_read_in_the_language_shown(robot, ear):
    robot.app.change(language="de")
    stage_deal.deal(robot.app, "skipbo", listener(robot), StageNote(1, 1))
    robot.frame()
    heard = ear.heard()
    assert sum(text in heard for text in robot.texts if len(text) > 15) >= 2
    robot.click("go")
    robot.table.mode.in_play.life._reactions.line = 1, Phrase("Try again")
    assert ear == [STOP]
    robot.app.compose(robot.screen.size)
    assert ear.heard() == f"Pip: {robot.app.say(Phrase('Try again'))}."


def test_each_is_read_to_in_their_own_language_whatever_the_table_shows(robot, ear):
    match = positions.skipbo([5, 6, 10, 10, 12], stock=(9, 9, 9, 9, 9), levels=(None, None))
    match.players[:] = listener(robot, language="de"), listener(robot, "Ben")
    robot.sit_down(match)
    robot.settle()
    assert robot.sees("look away") and ear.heard() == "Alle außer Ada: wegschauen!"
    robot.click("take-over")
    robot.settle()
    robot.make("h12>d1")
    robot.settle()
    assert ear.heard().endswith("Everyone but Ben, look away!")
    robot.app.routes.edit_person(robot.app.store.people.called("Ada"))
    robot.frame()
    assert robot.sees("Name and face") and ear.heard().startswith("Ich")
    robot.app.change(muted=True)
    robot.frame()
    assert robot.sees("the sound is off")


def test_a_cup_rounds_twist_is_read(robot, ear):
    players = [listener(robot), Player("Ben")]
    cup_deal.deal(robot.app, "stopgo", players, CupNote(1, 2), False)
    robot.frame()
    heard = ear.heard()
    assert sum(text in heard for text in robot.texts) >= 3


def test_switching_it_on_says_so_if_there_is_no_voice(robot, ear):
    speech = robot.app.read_aloud.speech = Speech(lambda language: None)
    speech.failures = Signalling()
    person = robot.app.store.people.create("Ada")
    robot.app.routes.edit_person(person)
    robot.frame()
    robot.click("read_aloud")
    assert speech.failures.came.wait(10)
    robot.frame()
    assert robot.sees("no voice") and robot.app.store.people.get(person.id).aids.read_aloud


class Signalling(list):
    def __init__(self):
        self.came = threading.Event()

    def append(self, item):
        super().append(item)
        self.came.set()


class SlowVoice:
    speaking = False

    def __init__(self):
        self.calls, self.sought, self.found = queue.Queue(), threading.Event(), threading.Event()

    def find(self, language):
        self.sought.set()
        assert self.found.wait(10)
        return self

    def speak(self, text, volume):
        if text == "break":
            raise OSError("the service has gone")
        self.calls.put(text)

    def stop(self):
        pass


def test_speech_waits_for_no_voice_drops_what_is_stale_and_outlives_a_failure():
    voice = SlowVoice()
    speech = Speech(voice.find)
    speech.failures = Signalling()
    speech.say("stopped", "en", 1)
    assert voice.sought.wait(10)
    speech.stop()
    for text in ("stale", "first", "break"):
        speech.say(text, "en", 1)
    voice.found.set()
    assert speech.failures.came.wait(10) and "has gone" in speech.failures[0]
    speech.say("again", "en", 1)
    assert [voice.calls.get(timeout=10) for _ in range(2)] == ["first", "again"]


def test_a_hanging_voice_is_reported_and_not_waited_for_at_the_end(monkeypatch):
    voice = SlowVoice()
    speech = Speech(voice.find)
    speech.say("first", "en", 1)
    assert voice.sought.wait(10)
    speech.say("second", "en", 1)
    assert not speech.failures
    monkeypatch.setattr("game.ui.platform.speech._HUNG_SECONDS", -1)
    monkeypatch.setattr("game.ui.platform.speech._LAST_SECONDS", 0)
    speech.say("third", "en", 1)
    assert "does not answer" in speech.failures[0] and not speech.close()
    voice.found.set()
    monkeypatch.undo()
    assert speech.close() and voice.calls.empty()


def test_the_plain_voice_of_the_language_is_chosen_unless_the_usual_one_has_it():
    tags, name = ["en-029", "de", "de", "en_US"], ["Caribbean", "German+Robot", "German", "US"]
    best = partial(best_of, tags, name.__getitem__)
    assert [best(None, language) for language in ("de", "en", "fr")] == [2, 3, None]
    assert [best(0, language) for language in ("de", "en")] == [2, 0]


def test_an_engine_that_cannot_tell_whether_it_speaks_is_given_time_until_it_is_stopped():
    class Engine:
        speak = stop = lambda *words, **how: None

        @property
        def speaking(self):
            raise NotImplementedError

    voice = Voice(Engine())
    assert not voice.speaking
    voice.speak("word " * 1000, 1)
    assert voice.speaking
    voice.stop()
    assert not voice.speaking
