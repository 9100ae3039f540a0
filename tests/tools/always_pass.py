"""An arena program for Stop & go + that passes whenever it may.

Forced to lay, it lays an S, or else one card in the colour where it holds the highest.
"""

import json
import sys


def choose(legal, hand):
    def highest(move):
        return max(int(card[1:]) for card in hand if card[0] == move[0])

    pluses, stops = ([move for move in legal if move[0] == extra] for extra in "+S")
    passing = ["end"] if "end" in legal and len(hand) > 1 else []
    numbers = sorted((move for move in legal if move in hand), key=highest, reverse=True)
    return [*pluses, *passing, *stops, *numbers, "end"][0]


if __name__ == "__main__":
    for line in sys.stdin:
        view = json.loads(line)
        print(json.dumps({"move": choose(view["legal"], view["hand"])}), flush=True)
