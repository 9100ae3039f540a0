"""What a screen reader hears at the table: the turns, the prompts, and answers to its keys."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from game.match.narration import start_of_turns
from game.match.trail import own_events
from game.rules.phrase import Phrase
from game.rules.places import Card, Moved, Place, covered, hand_of
from game.rules.protocol import Move
from game.ui.kit.language import Text, joined
from game.ui.kit.nodes import Node
from game.ui.kit.spoken import said_by
from game.ui.platform.actions import Action
from game.ui.shell.commentary import Commentary
from game.ui.table.handling import Handling
from game.ui.table.leading import Step, step_for
from game.ui.table.mode import Mode
from game.ui.table.nodes import card_id, pile_id
from game.ui.table.protocol import GAMES
from game.ui.table.telling import Telling, titled, turn_told

_NOTHING_FITS = Phrase("Nothing fits")


class TableCommentary(Commentary):
    def __init__(self, mode: Mode, handling: Handling) -> None:
        self._mode, self._handling = mode, handling
        self._match, self._director = mode.match, mode.director
        self._stage, self._game = mode.in_play.stage, mode.in_play.game
        self._round = len(self._match.rounds)
        self._told = self._since_my_turn
        self._message: object = None
        self._prompt: Text = ""
        self._heard: set[Text] = set()
        self._turn: object = None
        self._advice: tuple[Move, ...] = ()
        self._remark: object = None
        self._pick: object = None
        self._position: object = None
        self._focus = ""
        self._held: dict[int, Counter[Card]] = {}
        self._rival = 0

    @property
    def _since_my_turn(self) -> int:
        return start_of_turns(self._match.round, self._director.bottom, 1)

    @property
    def _telling(self) -> Telling:
        narration = GAMES[self._match.rules.name].narration
        return Telling(narration, self._stage.table(), self._match.names)

    @property
    def busy(self) -> bool:
        return self._director.acting and not (self._director.idle or self._mode.holding)

    @property
    def uncovered(self) -> object:
        hands = (self._stage.piles.get(hand_of(s), ()) for s in range(len(self._match.names)))
        return self._mode.referee.phones, self._match.open_hands or [
            seat
            for seat, hand in enumerate(hands)
            if len(self._match.people) > 1 and any(each.card is not None for each in hand)
        ]

    def happened(self) -> list[Text]:
        """A move made at the screen is told at once, and anybody else's turn when it is over."""
        played, referee = self._match.round, self._mode.referee
        if self._round != len(self._match.rounds):
            self._round, self._told, self._held = len(self._match.rounds), 0, {}
        first = end = self._told
        if first > len(played.steps):
            self._told, self._turn, self._held = len(played.steps), None, {}
            return [Phrase("Taken back")]
        for index, step in enumerate(played.steps[first:], first):
            own = step.seat in self._match.people and step.seat not in referee.phones
            if own or step.after.turn != step.seat or played.outcome:
                end = index + 1
        self._told = end
        for event in (event for step in played.steps[first:end] for event in step.events):
            if isinstance(event, Moved) and event.source.kind == "hand":
                self._forget(event)
        return self._turns(range(first, end), self._in_full)

    @property
    def _in_full(self) -> bool:
        return self._mode.app.settings.turns_in_full

    def _forget(self, laid: Moved) -> None:
        """So that drawing another of its kind is news."""
        if laid.source.seat in self._held and laid.card is not None:
            self._held[laid.source.seat] -= Counter([laid.card])

    def _turns(self, moves: Iterable[int], in_full: bool) -> list[Text]:
        played, lines = self._match.round, []
        narration = GAMES[self._match.rules.name].narration
        for seat, indices in groupby(moves, lambda index: played.steps[index].seat):
            turn = list(indices)
            after = covered(played.rules.table(played.steps[turn[-1]].after), ())
            telling = Telling(narration, after, self._match.names)
            # Whoever plays alone at the screen knows what they have just done.
            known = [*self._match.people] == [seat] and not (in_full or self._mode.referee.phones)
            brief = telling.outcome(played) if known and turn == [len(played.steps) - 1] else ""
            lines.append(brief or turn_told(played, self._match.names[seat], turn, in_full))
            events = (event for index in turn for event in played.steps[index].events)
            sources = {event.source for event in events if isinstance(event, Moved)}
            for race in map(self._game.race_pile, (seat, *self._partners(seat))):
                if race.kind != "hand" and race in sources:
                    lines.append(telling.pile(race, user=seat))
        return lines

    def _partners(self, seat: int) -> list[int]:
        return [each for side in self._match.sides if seat in side for each in side if each != seat]

    def _called(self, seat: int) -> Text:
        name = self._match.names[seat]
        is_partner = seat in self._partners(self._director.bottom)
        return titled(Phrase("Your partner"), [name]) if is_partner else name

    def situation(self) -> list[Text]:
        director, messages = self._director, self._mode.in_play.messages
        lines: list[Text] = []
        if (remark := self._mode.in_play.life.line) and remark is not self._remark:
            lines.append(said_by(self._match.names[remark[0]], remark[1]).text)
        self._remark = remark
        if messages.text and messages.text is not self._message:
            lines.append(messages.text)
        self._message = messages.text
        if self.busy:
            return lines
        turn = (self._round, self._since_my_turn, director.bottom) if director.acting else None
        begins, self._turn = turn not in (None, self._turn), turn
        pick = self._mode.in_play.gestures.pick
        asking = director.acting and not pick
        if asking or director.awaited is not None or self._mode.prompt():
            lines += self._asked(begins)
        if begins:
            lines.append(self._telling.middle())
        if director.acting:
            lines += self._drawn()
        if asking:
            moved = begins or self._position is not self._match.round.state
            self._position = self._match.round.state
            if moved:
                self._focus = next(iter(self._fitting(freely=True)), "")
            lines += self._advised(moved)
        elif pick and pick is not self._pick:
            step = self._advised_step()
            if step and (step.source, step.sprite.card) == (pick.place, pick.sprite.card):
                self._focus = pile_id(step.target)
        self._pick = pick
        return lines

    def _asked(self, turn_begins: bool) -> list[Text]:
        """The table's usual prompts are told in full only once."""
        mode, before, prompt = self._mode, self._prompt, self._handling.prompt()
        if prompt == before and not turn_begins:
            return []
        self._prompt = prompt
        usual = self._director.acting and not (mode.prompt() or mode.task() or self._in_full)
        if not usual or prompt not in self._heard:
            self._heard.add(prompt)
            return [prompt]
        lines: list[Text] = [_NOTHING_FITS] * (not self._fitting())
        if turn_begins:
            name = self._match.names[self._director.bottom]
            named = Phrase("{name}, it is your turn", name=name)
            lines.insert(0, named if len(self._match.people) > 1 else Phrase("Your turn"))
        return lines

    @property
    def _shown(self) -> tuple[Move, ...]:
        """The moves that a hint, the tutorial or a leading hand points at on the table."""
        advice = self._mode.in_play.advice
        moves = (advice.moves or advice.led) if self._director.acting else ()
        return moves if moves and moves[0] in self._mode.referee.view.legal else ()

    def _advised_step(self) -> Step | None:
        return step_for(self._shown, self._mode.in_play.gestures, self._handling.choices)

    def _advised(self, moved: bool) -> list[Text]:
        """A hint's whole line when it is new, and after that each next step."""
        before, self._advice = self._advice, self._shown
        if not self._advice or (before == self._advice and not moved):
            return []
        step = self._advised_step()
        self._focus = card_id(self._stage, step.source, step.sprite) if step else "act"
        followed = moved and before[-len(self._advice) :] == self._advice
        return self._suggestion(whole=not followed)

    def _suggestion(self, whole: bool) -> list[Text]:
        moves, played, words = self._shown, self._match.round, []
        if not (whole and self._mode.in_play.advice.moves):
            step, choices = self._advised_step(), self._handling.choices
            if step and step.sprite.card is not None:
                moves = choices[step.source, step.sprite.card].plays[step.target].moves
            else:
                moves = moves[:1]
        state = played.state
        for move in moves:
            words.append(played.rules.describe(state, move))
            state, _ = own_events(played.rules, state, move)
        line = joined([self._match.names[played.turn], joined(words, ", ")], " ")
        return [titled(Phrase("Suggestion"), [line])] if words else []

    def _fitting(self, freely: bool = False) -> dict[str, Text]:
        """By id, the cards that fit in the middle. Those that cost nothing come first."""
        found: dict[tuple[Place, Card], str] = {}
        choices, telling = self._handling.choices, self._telling
        for place, sprite in self._mode.in_play.gestures.reachable():
            if sprite.card is not None:
                found.setdefault((place, sprite.card), card_id(self._stage, place, sprite))
        return {
            found[at]: telling.card(*at, choices[at], self._director.bottom)
            for at in sorted(found, key=lambda at: not choices[at].fits_freely)
            if choices[at].fits_freely
            or (not freely and any(target.seat is None for target in choices[at].plays))
        }

    def _next_fitting(self) -> list[Text]:
        """All of them, beginning after the focus. The focus goes to the first."""
        cards, focus = self._fitting(), self._mode.app.controls.focus
        ids = list(cards)
        after = ids.index(focus) + 1 if focus in ids else 0
        ids = ids[after:] + ids[:after]
        self._focus = next(iter(ids), "")
        return [cards[id] for id in ids] or [_NOTHING_FITS]

    def take_focus(self) -> str:
        focus, self._focus = self._focus, ""
        return focus

    def _drawn(self) -> list[Text]:
        seat = self._director.bottom
        hand = self._stage.piles.get(hand_of(seat), ())
        held = Counter(each.card for each in hand if each.card is not None)
        before, self._held[seat] = self._held.get(seat), held
        if before is None:
            return [*self._telling.seat(seat, False), *map(self._called, self._partners(seat))]
        new = self._telling.cards((held - before).elements())
        return [titled(Phrase("New in your hand"), new)] if new else []

    def answer(self, action: Action) -> list[Text]:
        app, match, me = self._mode.app, self._match, self._director.bottom
        fanned = self._mode.fanned or app.settings.discards != "top"
        match action:
            case Action.TELL_SCREEN:
                return self._suggestion(whole=True)
            case Action.TELL_CARDS:
                lines = self._telling.seat(me, fanned)
                for seat in self._partners(me):
                    lines += [self._called(seat), *self._telling.open_piles(seat, fanned)]
                return lines
            case Action.TELL_MIDDLE:
                return [self._telling.middle()]
            case Action.TELL_FITTING if self._director.acting:
                return self._next_fitting()
            case Action.TELL_FITTING:
                return [self._handling.prompt()]
            case Action.TELL_RIVAL:
                self._rival = self._rival % (len(match.names) - 1) + 1
                seat = (me + self._rival) % len(match.names)
                return [self._called(seat), *self._telling.seat(seat, fanned)]
            case Action.TELL_SCORE:
                return list(map(self._standing, range(len(match.names))))
            case Action.TELL_TURNS:
                steps = match.round.steps
                moves = [i for i in range(self._since_my_turn, len(steps)) if steps[i].seat != me]
                return self._turns(moves, True) or [Phrase("Nobody has moved since your turn")]
            case Action.TELL_MORE:
                app.change(turns_in_full=not app.settings.turns_in_full)
                if app.settings.turns_in_full:
                    return [Phrase("Turns are told in full")]
                return [Phrase("Turns are told briefly")]
        return []

    def _standing(self, seat: int) -> Text:
        left = len(self._stage.piles.get(self._game.race_pile(seat), ()))
        parts: list[Text] = [Phrase("{n} card to go", "{n} cards to go", n=left)]
        if self._match.has_several_rounds:
            parts.append(self._game.score(self._match.scores[seat]))
        return titled(self._match.names[seat], parts)

    def names(self) -> Mapping[str, Text]:
        gestures, telling, choices = (
            self._mode.in_play.gestures,
            self._telling,
            self._handling.choices,
        )
        if gestures.pick:
            return {
                pile_id(place): joined([telling.pile(place), *filter(None, [play.note])], ", ")
                for place, play in gestures.pick.plays.items()
            }
        me = self._director.bottom
        return {
            card_id(self._stage, place, sprite): telling.card(place, card, choices[place, card], me)
            for place, sprite in gestures.reachable()
            if (card := sprite.card) is not None
        }

    def is_news(self, label: Node) -> bool:
        """Bare numbers are the counts on piles."""
        return label.id != "prompt" and isinstance(label.name, Phrase)
