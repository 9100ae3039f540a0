"""The page's files, and the picture for each stage of joining and playing."""

from collections.abc import Mapping

from assets import asset
from game.match.record import Player
from game.phones.sights import Choosing, Notice, Shown, Sight, Waiting
from game.rules.phrase import Phrase
from game.ui.kit.characters import ANIMALS, faces_of
from game.ui.kit.language import Text
from game.ui.kit.theme import load_theme
from game.ui.parts.phones import Needs
from game.ui.parts.phones.page_art import style_sheet
from game.ui.parts.phones.table_page import Data, TablePage

_FILES = {
    "/": "phone/index.html",
    **{f"/{name}.css": f"phone/{name}.css" for name in ("page", "cards", "table")},
    **{f"/{name}.js": f"phone/{name}.js" for name in ("main", "link", "parts", "joining")},
    **{f"/{name}.js": f"phone/{name}.js" for name in ("table", "gestures", "memory")},
    "/icon.png": "icon-64.png",
    "/bold.ttf": "fonts/Nunito-Bold.ttf",
    "/black.ttf": "fonts/Nunito-Black.ttf",
}
_OFFLINE = Phrase("Looking for the table… Is the game still open on the screen?")
_NOTICES = {
    "code": (Phrase("Welcome to the table"), Phrase("Type the six digits from the screen.")),
    "gone": (Phrase("Your seat was given away"), Phrase("Ask at the screen to play again.")),
    "replaced": (Phrase("Your hand is open elsewhere"), Phrase("Another tab has your seat now.")),
}
_NOTICE_BUTTONS = {
    "code": Phrase("Join"),
    "gone": Phrase("Join again"),
    "replaced": Phrase("Play here"),
}
_JOINING_WORDS = {
    "who": Phrase("Who are you?"),
    "full": Phrase(
        "Every chair is taken. To get one, choose “Hands on phones” in the screen’s menu."
    ),
    "newcomer": Phrase("New person"),
    "name": Phrase("Your name"),
    "face": Phrase("Your face"),
    "join": Phrase("Join"),
    "seated": Phrase("You have a chair. The game starts at the screen."),
    "leave": Phrase("That is not me"),
}
_TABLE_WORDS = {
    "players": Phrase("Players"),
    "hand": Phrase("Your hand"),
    "undo": Phrase("Undo"),
    "hint": Phrase("Hint"),
    "hintTitle": Phrase("Take a hint?"),
    "fits": Phrase("fits", context="a card can be laid"),
    "choose": Phrase("Now choose one of the lit piles"),
    "missed": Phrase("Drop the card on a pile that lights up"),
    "wait": Phrase("It is not your turn"),
    "cancel": Phrase("Cancel"),
    "endTitle": Phrase("End your turn?"),
    "endVerb": Phrase("End it anyway"),
    "backTitle": Phrase("Go further back?"),
    "backText": Phrase(
        "You have seen new cards since that move. Taking it back turns this round into "
        "practice, which the statistics count apart."
    ),
    "backVerb": Phrase("Take it back"),
}


class PagePresenter:
    def __init__(self, app: Needs) -> None:
        self._app = app

    def files(self) -> Mapping[str, bytes]:
        art = style_sheet(load_theme(self._app.settings.theme)).encode()
        return {path: asset(name).read_bytes() for path, name in _FILES.items()} | {"/art.css": art}

    def say(self, text: Text) -> str:
        return self._app.say(text)

    def show(self, shown: Shown) -> Data:
        return {"language": self._app.language, "offline": self.say(_OFFLINE)} | self._page(shown)

    def _page(self, shown: Shown) -> Data:
        match shown:
            case Notice(stage):
                title, text = _NOTICES[stage]
                return self._said({"title": title, "text": text, "button": _NOTICE_BUTTONS[stage]})
            case Choosing(people, faces):
                return {
                    "words": self._said(_JOINING_WORDS),
                    "people": [{"key": key} | _person(each) for key, each in people.items()],
                    "faces": self._said({face: ANIMALS[face] for face in faces}),
                }
            case Waiting(player):
                return {"words": self._said(_JOINING_WORDS)} | _person(player)
            case Sight():
                table = TablePage(shown, self.say, self._app.settings.discards != "top")
                return {"words": self._said(_TABLE_WORDS)} | table.data()

    def _said(self, phrases: Mapping[str, Phrase]) -> Data:
        return {key: self.say(phrase) for key, phrase in phrases.items()}


def _person(player: Player) -> Data:
    return {"name": player.name, "face": faces_of([player])[0]}
