class Climber:
    def choose(self, view):
        higher = (move for move in view.legal if view.pile and move.card > view.pile[-1])
        return next(higher, view.legal[-1])


def make_bot(level_number, seed):
    return Climber()
