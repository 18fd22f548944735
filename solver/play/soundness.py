"""Checking a stored value, which may come from a file, against the TypedDict of its kind."""

import json
from typing import Any, Literal, TypeVar, get_args, get_origin

from solver.errors import RackwiseError
from solver.play.chance import MAX_SEED

FORMAT = 1
MAX_SIZE = 1_000_000

T = TypeVar("T")


def shaped(value: Any, shape: type[T], name: str) -> T:
    """The value, if it has this format and the fields of this TypedDict."""
    version = value.get("format") if isinstance(value, dict) else None
    if type(version) is int and version > FORMAT:
        raise RackwiseError("bad_save", f"This {name} is from a later Rackwise. Update to open it.")
    need(type(version) is int and version == FORMAT, name, "format")
    if len(json.dumps(value, ensure_ascii=False)) > MAX_SIZE:
        raise RackwiseError("too_large", f"The limit for a saved {name} is {MAX_SIZE // 10**6} MB.")
    for field, kind in shape.__annotations__.items():
        least = -1 if field == "asked" else 0
        need(field in value and _fits(value[field], kind, least), name, field)
    sound: T = value
    return sound


def _fits(value: Any, kind: Any, least: int = 0) -> bool:
    if kind is int:
        return type(value) is int and least <= value <= MAX_SEED
    if kind is str or kind is bool:
        return type(value) is kind
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in inner
    if origin is list:
        return type(value) is list and all(_fits(item, inner[0]) for item in value)
    if origin is dict:
        return type(value) is dict and all(_fits(item, inner[1]) for item in value.values())
    fields = kind.__annotations__.items()
    return type(value) is dict and all(_fits(value.get(name), of) for name, of in fields)


def need(holds: object, name: str, part: str) -> None:
    """Refuse a saved value, naming the part that is at fault."""
    if not holds:
        raise RackwiseError("bad_save", f"This saved {name} is damaged: see its “{part}”.")
