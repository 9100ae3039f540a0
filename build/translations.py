"""Brings each language's catalogue up to date with the source, and compiles it.

uv run python build/translations.py
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
CATALOGUES = ROOT / "assets" / "translations"
TERMINAL_ONLY = ("ai/arena", "game/commands/arena", "game/commands/bot")


def phrases() -> Iterator[tuple[str, ast.Call]]:
    for path in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("ai/**/*.py")]):
        if not (name := path.relative_to(ROOT).as_posix()).startswith(TERMINAL_ONLY):
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            calls = (each for each in nodes if isinstance(each, ast.Call))
            for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
                if getattr(call.func, "id", "") == "Phrase":
                    yield name, call


def template() -> Catalog:
    """Places are files without lines, so that a catalogue changes only when a phrase does."""
    catalogue = Catalog()
    for name, call in phrases():
        forms = tuple(map(ast.literal_eval, call.args))
        id = forms if forms[1:] else forms[0]
        contexts = (ast.literal_eval(each.value) for each in call.keywords if each.arg == "context")
        known = catalogue.get(id, context := next(contexts, None))
        if known and known.id != id:
            raise ValueError(f"{name}: {id} and {known.id} need a context to tell them apart")
        catalogue.add(id, locations=[(name, 0)], context=context)
    return catalogue


def updated(path: Path, source: Catalog) -> dict[Path, bytes]:
    """What the catalogue and its compiled form should hold."""
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    text, compiled = BytesIO(), BytesIO()
    write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    write_mo(compiled, catalogue)
    return {path: text.getvalue(), path.with_suffix(".mo"): compiled.getvalue()}


if __name__ == "__main__":
    source = template()
    for language in sorted(CATALOGUES.glob("*.po")):
        for path, data in updated(language, source).items():
            path.write_bytes(data)
