"""What a person can ask for without pointing, and the keys that ask for it."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

import pygame
from pygame import Event

from game.ui.platform import keys


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    CHOOSE = auto()
    BACK = auto()
    PASTE = auto()
    # On every screen
    RULES = auto()
    SHORTCUTS = auto()
    FULL_SCREEN = auto()
    SOUND = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    # At a table
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    END_TURN = auto()
    HURRY = auto()
    REPLAY = auto()
    LAST_TURNS = auto()
    SCORES = auto()
    SWITCH_PILES = auto()
    OWN_PILE = auto()
    # In a review
    NEXT_MISTAKE = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_SWING = auto()
    PREVIOUS_SWING = auto()
    OPEN_HANDS = auto()
    TRY = auto()
    LOOK_DEEPER = auto()
    # Questions, which only a screen reader answers
    TELL_SCREEN = auto()
    TELL_CARDS = auto()
    TELL_MIDDLE = auto()
    TELL_FITTING = auto()
    TELL_RIVAL = auto()
    TELL_SCORE = auto()
    TELL_TURNS = auto()
    TELL_MORE = auto()
    # A pile, or one of the coach's lines
    ONE = auto()
    TWO = auto()
    THREE = auto()
    FOUR = auto()
    FIVE = auto()
    SIX = auto()
    SEVEN = auto()
    EIGHT = auto()


NUMBERS = tuple(Action)[-8:]
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
PANS = {
    Action.PAN_LEFT: (-1, 0),
    Action.PAN_RIGHT: (1, 0),
    Action.PAN_UP: (0, -1),
    Action.PAN_DOWN: (0, 1),
}
"""They move a magnified page."""
PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
REPEATING = (*DIRECTIONS, *PANS, *PAGES, Action.NEXT, Action.PREVIOUS)
"""All others are done once, however long the key is held."""

_PLAIN: dict[int, tuple[Action, ...]] = {
    pygame.K_UP: (Action.UP,),
    pygame.K_DOWN: (Action.DOWN,),
    pygame.K_LEFT: (Action.LEFT,),
    pygame.K_RIGHT: (Action.RIGHT,),
    pygame.K_TAB: (Action.NEXT,),
    pygame.K_PAGEUP: (Action.PAGE_UP,),
    pygame.K_PAGEDOWN: (Action.PAGE_DOWN,),
    pygame.K_HOME: (Action.FIRST,),
    pygame.K_END: (Action.LAST,),
    pygame.K_RETURN: (Action.CHOOSE,),
    pygame.K_KP_ENTER: (Action.CHOOSE,),
    pygame.K_SPACE: (Action.HURRY, Action.CHOOSE),
    pygame.K_ESCAPE: (Action.BACK,),
    pygame.K_BACKSPACE: (Action.UNDO,),
    pygame.K_F1: (Action.RULES,),
    pygame.K_F2: (Action.SHORTCUTS,),
    pygame.K_F11: (Action.FULL_SCREEN,),
    pygame.K_e: (Action.END_TURN,),
    pygame.K_h: (Action.HINT, Action.OPEN_HANDS),
    pygame.K_l: (Action.LAST_TURNS, Action.LOOK_DEEPER),
    pygame.K_m: (Action.SOUND,),
    pygame.K_n: (Action.NEXT_MISTAKE,),
    pygame.K_p: (Action.SWITCH_PILES,),
    pygame.K_r: (Action.REPLAY,),
    pygame.K_s: (Action.OWN_PILE, Action.NEXT_SWING),
    pygame.K_t: (Action.SCORES, Action.TRY),
    pygame.K_u: (Action.UNDO,),
    pygame.K_y: (Action.REDO,),
    pygame.K_w: (Action.TELL_SCREEN,),
    pygame.K_c: (Action.TELL_CARDS,),
    pygame.K_b: (Action.TELL_MIDDLE,),
    pygame.K_f: (Action.TELL_FITTING,),
    pygame.K_o: (Action.TELL_RIVAL,),
    pygame.K_g: (Action.TELL_SCORE,),
    pygame.K_a: (Action.TELL_TURNS,),
    pygame.K_d: (Action.TELL_MORE,),
    **{
        first + index: (action,)
        for first in (pygame.K_1, pygame.K_KP_1)
        for index, action in enumerate(NUMBERS)
    },
}
_SHIFTED = _PLAIN | {
    pygame.K_UP: (Action.PAN_UP, Action.UP),
    pygame.K_DOWN: (Action.PAN_DOWN, Action.DOWN),
    pygame.K_LEFT: (Action.PAN_LEFT, Action.LEFT),
    pygame.K_RIGHT: (Action.PAN_RIGHT, Action.RIGHT),
    pygame.K_TAB: (Action.PREVIOUS,),
    pygame.K_n: (Action.PREVIOUS_MISTAKE,),
    pygame.K_s: (Action.OWN_PILE, Action.PREVIOUS_SWING),
}


def actions_of(event: Event) -> tuple[Action, ...]:
    """What a key may mean. The screen takes the first that it has a use for."""
    if event.type != pygame.KEYDOWN:
        return ()
    shifted = event.mod & pygame.KMOD_SHIFT
    if not keys.is_combination(event):
        return (_SHIFTED if shifted else _PLAIN).get(event.key, ())
    if keys.is_command(event, pygame.K_z):
        return (Action.REDO if shifted else Action.UNDO,)
    if keys.is_command(event, pygame.K_y) and not event.mod & pygame.KMOD_META:
        return (Action.REDO,)
    return (Action.PASTE,) if keys.is_command(event, pygame.K_v) else ()


def carry_out(action: Action, deeds: Mapping[Action, Callable[[], object]]) -> bool:
    """Returns whether there was a deed for it."""
    if deed := deeds.get(action):
        deed()
    return deed is not None
