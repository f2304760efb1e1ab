"""Declares the page's types, from the annotations of the requests and replies in `game.bridge`."""

import inspect
import json
from collections.abc import Generator
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from game.bridge import requests as groups
from game.bridge.requests import Reply, group_class
from game.bridge.requests.library import ShelfPage
from game.keeping.store import Found, Read
from web.build.start_up import FirstSight

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    bytes: "Uint8Array",
    Any: "any",
}


class Declarations:
    """Turns annotations into TypeScript. `lines` gathers a declaration for each TypedDict."""

    def __init__(self) -> None:
        self._shapes: dict[str, type] = {}
        self.lines: list[str] = []

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._shape(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, parts))
        if origin in (list, tuple, dict):
            form = {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}[origin]
            return form.format(", ".join(map(self.type, parts)))
        return _PLAIN[hint]

    def request(self, method: Any) -> str:
        hints = get_type_hints(method)
        result = hints.pop("return")
        progress = []
        if get_origin(result) is Generator:
            yields, _, result = get_args(result)
            progress = [it for it in get_args(yields) if it not in (Read, bytes, NoneType)]
        parameters = inspect.signature(method).parameters
        optional = {name for name, it in parameters.items() if it.default is not it.empty}
        arguments = self._fields(hints, optional) if hints else "Record<string, never>"
        reports = " | ".join(map(self.type, progress)) or "never"
        return f"{{ args: {arguments}; progress: {reports}; result: {self.type(result)} }}"

    def _shape(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._shapes:
            self._shapes[name] = shape
            fields = self._fields(
                get_type_hints(shape, localns={"ShelfPage": ShelfPage}), shape.__optional_keys__
            )
            self.lines.append(f"type {name} = {fields};")
        elif self._shapes[name] is not shape:
            raise TypeError(f"two shapes are named {name}")
        return name

    def _fields(self, hints: dict[str, Any], optional: set[str]) -> str:
        fields = []
        for name, hint in hints.items():
            mark = "?" if name in optional else ""
            fields.append(f"{name}{mark}: {self.type(hint)}")
        return f"{{ {'; '.join(fields)} }}"


def declare() -> str:
    declarations = Declarations()
    for shape in Reply, Found, FirstSight:
        declarations.type(shape)
    requests = [
        f'  "{group}.{name}": {declarations.request(method)};'
        for _, group, _ in iter_modules(groups.__path__)
        for name, method in vars(group_class(group)).items()
        if not name.startswith("_")
    ]
    return "\n".join([*declarations.lines, "type Requests = {", *requests, "};", ""])
