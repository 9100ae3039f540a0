"""The page's files, and the picture for each stage of joining and playing."""

from collections.abc import Mapping
from functools import partial
from html import escape
from string import Template
from zlib import crc32

from assets import asset
from game.match.record import Player
from game.phones.sights import Asking, Choosing, Notice, Shown, Sight, Waiting
from game.phones.site import WRONG_ADDRESS
from game.rules.phrase import Phrase
from game.storage.profile import PEOPLES_FACES, clothes_of
from game.ui.kit.art import lettering
from game.ui.kit.characters import ANIMALS, faces_of
from game.ui.kit.language import Text, translate
from game.ui.kit.reading import NORMAL, Reading, reading_for
from game.ui.kit.theme import load_theme
from game.ui.kit.wording import player_name
from game.ui.parts.match_decor import decor_of
from game.ui.parts.phones import Needs, words
from game.ui.parts.phones.page_art import clothes_sheet, homes_sheet, style_sheet
from game.ui.parts.phones.piles_page import Data
from game.ui.parts.phones.table_page import TablePage

_LARGE_TEXT = 125
"""In per cent, as in page.css."""
_BORROWED = {
    "/icon.png": "icon-64.png",
    "/bold.ttf": "fonts/Nunito-Bold.ttf",
    "/black.ttf": "fonts/Nunito-Black.ttf",
}


class PagePresenter:
    drawable = staticmethod(lettering.drawable)

    def __init__(self, app: Needs) -> None:
        self._app = app
        self._files: tuple[object, Mapping[str, bytes]] = None, {}

    def files(self) -> Mapping[str, bytes]:
        look = self._reading(None).language, self._app.settings.theme, self._dressed()
        if self._files[0] != look:
            self._files = look, self._fixed_files() | self._made_files()
        return self._files[1]

    def _dressed(self) -> list[str]:
        return sorted({each.face for each in self._app.store.people.all() if clothes_of(each.face)})

    def _fixed_files(self) -> dict[str, bytes]:
        own = (each for each in asset("phone").iterdir() if each.suffix in (".css", ".js"))
        paths = {f"/{each.name}": each for each in own}
        paths |= {path: asset(name) for path, name in _BORROWED.items()}
        return {path: file.read_bytes() for path, file in paths.items()}

    def _made_files(self) -> dict[str, bytes]:
        """The page can say what is wrong before any script has run, or any picture has come."""
        look = {"language": self._reading(None).language, "theme": self._app.settings.theme}
        said = self._said(words.OPENING | words.TROUBLE) | look
        page = Template(asset("phone/index.html").read_text(encoding="utf-8"))
        texts = {
            "/homes.css": homes_sheet(),
            "/": page.substitute({key: escape(each) for key, each in said.items()}),
            "/art.css": style_sheet(load_theme(self._app.settings.theme)),
            "/clothes.css": clothes_sheet(self._dressed()),
            WRONG_ADDRESS: self.say(words.WRONG_ADDRESS),
        }
        return {path: text.encode() for path, text in texts.items()}

    def _reading(self, person: Player | None) -> Reading:
        """A phone that is nobody's yet has the settings', whoever is at the screen."""
        readers = [self._app.store.people.aids_of(person)] if person else []
        return reading_for(readers, self._app.settings)

    def say(self, text: Text, person: Player | None = None) -> str:
        return _say(self._reading(person).language, text)

    def show(self, shown: Shown) -> Data:
        person = shown.person if isinstance(shown, Sight | Waiting) else None
        trouble = self._said(words.TROUBLE, person)
        return self._look(person) | {"trouble": trouble} | self._page(shown)

    def _look(self, person: Player | None) -> Data:
        """Whoever needs large numbers needs large words too."""
        app, reading = self._app, self._reading(person)
        return {
            "language": reading.language,
            "theme": app.settings.theme,
            "clothes": crc32(" ".join(self._dressed()).encode()),
            "largePrint": reading.large_print,
            "largeText": reading.large_print or reading.size > NORMAL,
            "growth": max(reading.size / _LARGE_TEXT, 1),
            "calm": app.settings.reduced_motion,
        }

    def _page(self, shown: Shown) -> Data:
        match shown:
            case Notice(kind):
                return self._said(
                    dict(zip(("title", "text", "button"), words.NOTICES[kind], strict=True))
                )
            case Choosing():
                return self._choosing(shown)
            case Asking(player, number):
                text = Phrase("Ask somebody to press “Allow” at the screen. It shows this number:")
                said = self._said({"text": text, "cancel": words.JOINING["cancel"]})
                return _person(player) | said | {"number": number}
            case Waiting():
                return self._waiting(shown)
            case Sight():
                say = partial(_say, self._reading(shown.person).language)
                table = TablePage(shown, say, self._app.settings.discards != "top")
                said = self._said(words.TABLE, shown.person)
                return {"words": said, "decor": self._decor()} | table.data()

    def _decor(self) -> Data:
        app = self._app
        if not (app.phones and app.phones.sitting):
            return {}
        table, back = decor_of(app.store, app.phones.sitting.referee.match)
        return {"table": f"{app.settings.theme} {table}", "back": back}

    def _choosing(self, shown: Choosing) -> Data:
        return {
            "words": self._said(words.JOINING),
            "people": [
                {"key": key, "free": each.is_free} | _person(each.player)
                for key, each in shown.people.items()
            ],
            "faces": [
                {"face": face, "label": self.say(ANIMALS[face]), "taken": face in shown.taken_faces}
                for face in PEOPLES_FACES
            ],
            "hasRoom": shown.has_room,
        }

    def _waiting(self, shown: Waiting) -> Data:
        who = _person(shown.person) if shown.person else {"name": self.say(Phrase("Watching"))}
        then = Phrase("The next game will show here.")
        if shown.has_chair:
            then = Phrase("You have a chair. The game starts at the screen.")
        said = self._said({"doing": shown.doing, "then": then}, shown.person)
        return {"words": self._said(words.LEAVING, shown.person)} | who | said

    def _said(self, phrases: Mapping[str, Phrase], person: Player | None = None) -> Data:
        language = self._reading(person).language
        return {key: _say(language, phrase) for key, phrase in phrases.items()}


def _say(language: str, text: Text) -> str:
    return translate(text, language).replace(" %", "\N{NO-BREAK SPACE}%")


def _person(player: Player) -> Data:
    return {"name": player_name(player), "face": faces_of([player])[0]}
