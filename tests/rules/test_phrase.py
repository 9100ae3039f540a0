import json
from types import SimpleNamespace

from game.rules.phrase import ENGLISH, Phrase


def test_values_are_never_read_as_templates_or_translated() -> None:
    phrase = Phrase("{name} lays {card}", name="{card} red", card=Phrase("red"))
    german = {"{name} lays {card}": "{name} legt {card}", "red": "Rot"}
    assert phrase.render(SimpleNamespace(gettext=german.__getitem__)) == "{card} red legt Rot"


def test_n_chooses_the_plural() -> None:
    texts = [str(Phrase("{n} card", "{n} cards", n=n)) for n in range(3)]
    assert texts == ["0 cards", "1 card", "2 cards"]


def test_a_nested_phrase_survives_json() -> None:
    phrase = Phrase("lost {what}", what=Phrase("{n} card", "{n} cards", n=2))
    assert (
        Phrase.from_json(json.loads(json.dumps(phrase.to_json()))).render(ENGLISH) == "lost 2 cards"
    )
