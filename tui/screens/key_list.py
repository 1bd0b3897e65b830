"""The help's page of keys, made from the bindings themselves."""

from collections.abc import Iterable

from textual.binding import Binding, BindingType
from textual.keys import format_key

from core.engine.words import capitalised
from tui.text.spans import Span, Text

_NAMES = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
_MOST_NAMED = 6


def keys_explained(bindings: Iterable[BindingType]) -> list[tuple[Text, Text]]:
    """A binding is explained by its tooltip, or else by its words in the footer.

    Keys that have the same explanation share a line.
    """
    groups: dict[str, list[Binding]] = {}
    for binding in Binding.make_bindings(bindings):
        words = binding.tooltip or (binding.description if binding.show else "")
        if words and not binding.key.isupper():
            groups.setdefault(capitalised(words), []).append(binding)
    return [(Span(_named(group), "accent bold"), words) for words, group in groups.items()]


def _named(group: list[Binding]) -> str:
    names = list(dict.fromkeys(_name(binding.key) for binding in group))
    if len(names) > _MOST_NAMED and group[0].key_display:
        return group[0].key_display
    return ", ".join(sorted(names, key=str.islower))


def _name(key: str) -> str:
    if len(key) == 1 or key in _NAMES:
        return _NAMES.get(key, key)
    sign = format_key(key)
    if len(sign) == 1 and sign.isascii():
        return sign
    return "-".join(part.capitalize() for part in key.split("+"))
