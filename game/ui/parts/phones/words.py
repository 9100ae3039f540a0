"""All that the page says by itself. It has no sentence of its own."""

from game.rules.phrase import Phrase

OPENING = {
    "connecting": Phrase("Looking for the table…"),
    "stuck": Phrase(
        "If this stays, reload the page. It needs JavaScript, and Safari 16, Chrome 105, "
        "Firefox 121 or later."
    ),
}
TROUBLE = {
    "offline": Phrase(
        "The table does not answer. Are phones switched on at the screen, and is this the same "
        "Wi-Fi? If the screen shows another address, scan its code."
    ),
    "refused": Phrase("The table has turned this page away. Wait a moment, or reload it."),
    "broken": Phrase("Something went wrong on this page. Reload it, or try another browser."),
}
WRONG_ADDRESS = Phrase("Open exactly the address that the screen shows, or scan its code.")
NOTICES = {
    "code": (
        Phrase("Welcome to the table"),
        Phrase("Type the six digits from the screen."),
        Phrase("Join"),
    ),
    "forgotten": (
        Phrase("Welcome back"),
        Phrase(
            "The table has forgotten this phone, or another has taken its place. "
            "Type the six digits from the screen, and pick your name."
        ),
        Phrase("Join"),
    ),
    "gone": (
        Phrase("Your seat was given away"),
        Phrase("To get it back, join again and pick your name."),
        Phrase("Join again"),
    ),
    "replaced": (
        Phrase("Your hand is open elsewhere"),
        Phrase("Another tab has your seat now."),
        Phrase("Play here"),
    ),
}
JOINING = {
    "who": Phrase("Who are you?"),
    "asks": Phrase("Asks the screen"),
    "full": Phrase("There is no room for another phone. One can be forgotten at the screen."),
    "newcomer": Phrase("New person"),
    "name": Phrase("Your name"),
    "face": Phrase("Your face"),
    "taken": Phrase("taken", context="a face that somebody has"),
    "join": Phrase("Join"),
    "watch": Phrase("Just watch"),
    "cancel": Phrase("Cancel"),
}
LEAVING = {
    "cancel": Phrase("Cancel"),
    "notMe": Phrase("That is not me"),
    "joinIn": Phrase("Join in"),
    "leave": Phrase("Leave the table"),
    "leaveTitle": Phrase("Leave the table?"),
    "leaveText": Phrase("The table forgets this phone. A hand that it holds goes to the screen."),
    "soundOn": Phrase("Sound: on"),
    "soundOff": Phrase("Sound: off"),
}
TABLE = LEAVING | {
    "players": Phrase("Players"),
    "hand": Phrase("Your hand"),
    "noCards": Phrase("You draw when your turn comes"),
    "undo": Phrase("Undo"),
    "hintTitle": Phrase("Take a hint?"),
    "hint": Phrase("Hint"),
    "fits": Phrase("fits", context="a card can be laid"),
    "changed": Phrase("changed", context="a pile, since your last turn"),
    "drawn": Phrase("just drawn"),
    "choose": Phrase("Now choose one of the lit piles"),
    "missed": Phrase("Drop the card on a pile that lights up"),
    "wait": Phrase("It is not your turn"),
    "table": Phrase("The whole table"),
    "turns": Phrase("Last turns"),
    "since": Phrase("Since your last turn"),
    "noTurns": Phrase("Nobody has moved yet."),
    "close": Phrase("Close"),
    "endTitle": Phrase("End your turn?"),
    "endVerb": Phrase("End it anyway"),
    "backTitle": Phrase("Go further back?"),
    "backText": Phrase(
        "You have seen new cards since that move. Taking it back turns this round into "
        "practice, which the statistics count apart."
    ),
    "backVerb": Phrase("Take it back"),
}
