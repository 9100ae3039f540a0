from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.ui.kit.art.cards import Face
from game.ui.table.layout import name_over_face, round_the_table
from game.ui.table.narration import Pile, Row
from game.ui.table.occasions import Onlooker
from game.ui.table.poses import Pose, Spot, card_rect
from game.ui.table.protocol import Figure, Game, Play, RulesPage, Tutorial, TutorialStep
from tests.toy import SHOWCASE
from tests.toy.rules import LAYS, PILE


class Table:
    def arrange(self, area, seating):
        layout = round_the_table(area, seating, 152, 200, 720)
        x, y = layout.middle.center
        layout.spots[DRAW], layout.spots[PILE] = (
            Spot(Pose(x + by, y, 110).rect) for by in (-90, 90)
        )
        for seat in seating.edges:
            layout.seats[seat] = name_over_face(panel := layout.panels[seat], 60)
            room = panel.inflate(-100, -60).move(40, 20)
            layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, 57), "hand", room)
        room = layout.own_cards
        layout.spots[hand_of(seating.bottom)] = Spot(card_rect(*room.topleft, 110), "hand", room)
        return layout

    def face(self, card, place, index):
        return Face(str(card), "red", petals=card)

    def order(self, card):
        return 0, card

    def decorate(self, canvas, layout, table):
        pass

    def race_pile(self, seat):
        return hand_of(seat)

    def race_length(self, options, seats, seat):
        return options.cards

    def sources(self, view):
        return [hand_of(view.seat)]

    def targets(self, view):
        return [PILE]

    def attempt(self, view, source, card, target):
        return Play((LAYS[card],))

    def obvious(self, view, plays):
        return PILE

    def button(self, view):
        return None

    def fitting(self, view):
        return frozenset()

    def prompt(self, view):
        return Phrase("lay a card")

    def warning(self, view, move):
        return None

    def automatic(self, view):
        return None

    def score(self, points):
        return Phrase("{n} win", "{n} wins", n=points)

    def goal(self, target):
        return Phrase("first to {target} wins", target=target)

    def cut_result(self, dealer):
        return Phrase("{name} cut the highest card, and deals", name=dealer)


class Narration:
    def card(self, card):
        return f"red {card}"

    def pile(self, place, table, names):
        return Pile("The heap") if place == PILE else None

    def open_piles(self, seat):
        return []

    def middle(self):
        return Row("In the middle", [PILE])


class Watcher(Onlooker):
    long_run, full_pile = 3, 12

    def race_pile(self, seat):
        return hand_of(seat)

    def is_built_on(self, place):
        return place == PILE


_RULE = Phrase("Lay a higher card, and you may lay another.")
_SCRIPT = [TutorialStep((LAYS[card],), None if card == 1 else _RULE) for card in (9, 1, 2, 3)]
GAME = Game(
    table=Table(),
    narration=Narration(),
    onlooker=Watcher,
    summary=_RULE,
    keys=[],
    rules=[RulesPage(Phrase("The aim"), [Figure(SHOWCASE, "Go up")], [_RULE])],
    tutorial=Tutorial({"cards": 3}, [9, 1, 2, 5, 3, 6], _SCRIPT, _RULE),
)
