"""Sentences that can be shown in any language: an English template and the values for it."""

from collections.abc import Callable


class Phrase:
    """`Phrase("Needs a {number}", number=5)`. A second template is the plural, chosen by `n`.

    Templates are string literals, so that the translation test can find them. Values are plain
    text and are never read as templates, unless they are phrases themselves.
    """

    __slots__ = ("params", "plural", "template")

    def __init__(self, template: str, plural: str = "", /, **params: "int | str | Phrase") -> None:
        self.template = template
        self.plural = plural
        self.params = params

    def render(self, translate: Callable[[str], str]) -> str:
        template = self.plural if self.plural and self.params["n"] != 1 else self.template
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.params.items()
        }
        return translate(template).format_map(values)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def to_json(self) -> list[object]:
        params = {
            name: value.to_json() if isinstance(value, Phrase) else value
            for name, value in self.params.items()
        }
        return [self.template, self.plural, params]

    @classmethod
    def from_json(cls, data: object) -> "Phrase":
        match data:
            case [str(template), str(plural), dict(params)]:
                values = {
                    name: cls.from_json(value) if isinstance(value, list) else value
                    for name, value in params.items()
                }
                return cls(template, plural, **values)
        raise ValueError("not a phrase")
