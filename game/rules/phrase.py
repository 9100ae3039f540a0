"""Sentences that can be shown in any language: an English template and the values for it."""

from gettext import NullTranslations

ENGLISH = NullTranslations()


class Phrase:
    """`Phrase("Needs a {number}", number=5)`. A second template is the plural, chosen by `n`.

    `context="…"` tells translators which meaning a word has, and lets them tell two apart. It and
    the templates are string literals, so that they can be collected. Values are plain text and
    are never read as templates, unless they are phrases themselves.
    """

    __slots__ = ("params", "plural", "template")

    def __init__(self, template: str, plural: str = "", /, **params: "int | str | Phrase") -> None:
        self.template = template
        self.plural = plural
        self.params = params

    def render(self, catalogue: NullTranslations) -> str:
        values = {
            name: value.render(catalogue) if isinstance(value, Phrase) else value
            for name, value in self.params.items()
        }
        return self.template_in(catalogue).format_map(values)

    def template_in(self, catalogue: NullTranslations) -> str:
        context, one = str(self.params.get("context", "")), self.template
        if not self.plural:
            return catalogue.pgettext(context, one) if context else catalogue.gettext(one)
        forms = one, self.plural, int(str(self.params["n"]))
        return catalogue.npgettext(context, *forms) if context else catalogue.ngettext(*forms)

    def __str__(self) -> str:
        return self.render(ENGLISH)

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
