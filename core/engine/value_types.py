"""What the declared type of a printed value allows, looked up by its dotted key."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import inspect


def type_at(components: type, key: str) -> inspect.Type:
    kind = _type_of(components)
    for name in key.split("."):
        if isinstance(kind, inspect.StructType):
            kind = next(field.type for field in kind.fields if field.encode_name == name)
        elif isinstance(kind, inspect.DictType):
            kind = kind.value_type
    return kind


def narrowed(kind: inspect.Type, value: object) -> inspect.Type:
    """Of a union, the member that has the shape of `value`: a list, or a single value."""
    if not isinstance(kind, inspect.UnionType):
        return kind
    lists = (inspect.TupleType, inspect.VarTupleType)
    alike = (k for k in kind.types if isinstance(k, lists) == isinstance(value, list | tuple))
    return next(alike, kind.types[0])


def candidates(kind: inspect.Type) -> Sequence[Any]:
    """The numbers or words that it is made of. The other values may rule some of them out."""
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return range(least, most + 1)
        case inspect.EnumType():
            return [member.value for member in kind.cls]
        case inspect.LiteralType():
            return kind.values
        case inspect.VarTupleType():
            return candidates(kind.item_type)
        case inspect.TupleType(item_types=(first, *_)) | inspect.UnionType(types=(first, *_)):
            return candidates(first)
    return ()


@cache
def _type_of(components: type) -> inspect.Type:
    return inspect.type_info(components)
