"""The folder into which `twelves arena --records` saves its games."""

import tempfile
from pathlib import Path

from ai.arena.plan import GameResult
from game.match.record import plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.disk import cause_of, write_new


class RecordFolder:
    def __init__(self, path: Path, games: int) -> None:
        """Raises a Refusal, so that no game is played for a folder that cannot take it."""
        self._path, self._digits, self._saved = path, len(str(games)), 0
        name = plain_name(str(path))
        try:
            path.mkdir(exist_ok=True)
            if any(not each.name.startswith(".") for each in path.iterdir()):
                raise Refusal(
                    Phrase("{folder} already holds files; name a new or empty folder", folder=name)
                )
            tempfile.TemporaryFile(dir=path).close()
        except FileExistsError:
            raise Refusal(Phrase("{folder} is not a folder", folder=name)) from None
        except OSError as error:
            raise Refusal(
                Phrase(
                    "The records cannot be saved in {folder} ({cause})",
                    folder=name,
                    cause=cause_of(error),
                )
            ) from None

    def save(self, game: GameResult) -> None:
        """A record cannot say why it is unfinished, so its name does."""
        self._saved += 1
        forfeit = any(each.forfeit for each in game.performances)
        ending = "-forfeit" if forfeit else "-cut-off" if game.cut_off else ""
        write_new(self._path, f"game-{self._saved:0{self._digits}}{ending}.json", game.record)
