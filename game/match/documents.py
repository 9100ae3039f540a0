"""The one place where JSON from outside is read, in whatever encoding an editor left it."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

T = TypeVar("T")


class NewerFormat(Refusal):
    """Written by a later release, so it must be left alone."""


def parse_object(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise Refusal(Phrase("It is larger than the limit of 5 MB"))
    if not data.strip():
        raise Refusal(Phrase("It is empty"))
    too_deep = Refusal(Phrase("It is nested more than {depth} levels deep", depth=MAX_DEPTH))
    try:
        document = json.loads(data.decode(json.detect_encoding(data)), parse_float=_number)
    except UnicodeDecodeError as error:
        raise Refusal(
            Phrase("Byte {position} is not UTF-8 or UTF-16 text", position=error.start + 1)
        ) from None
    except json.JSONDecodeError as error:
        raise Refusal(
            Phrase(
                "It is damaged: line {line}, column {column} is not valid JSON ({cause})",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise Refusal(Phrase("It holds a number that is far too long")) from None
    if not isinstance(document, dict):
        raise Refusal(Phrase("It is not a JSON object"))
    if _deeper_than(document, MAX_DEPTH):
        raise too_deep
    return document


def _number(text: str) -> float:
    """Some programs write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _deeper_than(document: object, depth: int) -> bool:
    level = [document]
    for _ in range(depth):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)


def _with_plain_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_plain_keys(each) if isinstance(each, dict | list) else each for each in value]
    if not isinstance(value, dict):
        return value
    spelled: dict[str, str] = {}
    for key in value:
        if (other := spelled.setdefault(key.strip().lower(), key)) != key:
            raise Refusal(
                Phrase(
                    "It has both {one} and {other}, which are the same key",
                    one=ascii(other[:40]),
                    other=ascii(key[:40]),
                )
            )
    return {plain: _with_plain_keys(value[key]) for plain, key in spelled.items()}


def parse_document(data: bytes, newest_format: int) -> dict[str, Any]:
    """A JSON object whose `format` this release can read, with its keys in lower case."""
    document: dict[str, Any] = _with_plain_keys(parse_object(data))
    version = document.get("format")
    if isinstance(version, str) and re.fullmatch(r"\s*[0-9]{1,9}(\.0+)?\s*", version):
        version = document["format"] = int(float(version))
    if type(version) is not int or version < 1:
        raise Refusal(Phrase("“format” is missing or is not a version number"))
    if version > newest_format:
        raise NewerFormat(Phrase("It was written by a newer release of Twelves"))
    return document


def plain(value: object) -> object:
    """What JSON holds for a move or a phrase: an `enc_hook` for msgspec."""
    if isinstance(value, Move):
        return value.notation
    if isinstance(value, Phrase):
        return value.to_json()
    raise NotImplementedError(type(value))


def _parsed(kind: type[Move], text: object) -> Move:
    if not isinstance(text, str):
        raise TypeError("Expected a move as text")
    return kind.parse(text)


def to_json(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=plain)


def convert(document: object, kind: type[T]) -> T:
    try:
        value = msgspec.convert(document, kind, dec_hook=_parsed)
        to_json(value)  # JSON can spell lone surrogates, which could never be saved
    except msgspec.ValidationError as error:
        raise Refusal(Phrase("Unexpected content: {cause}", cause=str(error)[:200])) from None
    except UnicodeEncodeError:
        raise Refusal(Phrase("It holds text that is not valid Unicode")) from None
    return value


def usable_values(document: dict[str, Any], kind: type[msgspec.Struct]) -> dict[str, Any]:
    """Without those that `kind` refuses or that cannot be written again. Unknown keys stay."""
    usable = {}
    for key, value in document.items():
        with suppress(Refusal):
            convert({key: value}, dict[str, Any])
            if key in kind.__struct_fields__:
                convert({key: value}, kind)
            usable[key] = value
    return usable


def bad_values(keys: Sequence[str]) -> Refusal:
    named = ", ".join(repr(key[:24]) for key in keys[:4])
    return Refusal(Phrase("There is no usable value for {keys}", keys=named))
