"""Text from a file to a typed record, with every mistake named and placed."""

import re
from typing import Any, TypeVar

import msgspec

from wanderer.content.problems import Problem, Problems
from wanderer.engine.words import suggestion

T = TypeVar("T")

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def convert(raw: Any, schema: type[T], file: str, line: int = 0) -> T:
    """Raises Problems. Letter case in keys and choices, stray spaces and `+1` are all accepted."""
    try:
        return msgspec.convert(raw, schema, strict=False)
    except msgspec.ValidationError:
        # msgspec names only the first mistake, and knows no lines.
        from msgspec.inspect import type_info

        tidier = _Tidier(file)
        tidied = tidier.tidy(raw, type_info(schema), getattr(raw, "line", line), "This")
    if tidier.problems:
        raise Problems(tidier.problems)
    try:
        return msgspec.convert(tidied, schema, strict=False)
    except msgspec.ValidationError as error:
        raise Problems([Problem(file, getattr(raw, "line", line), f"{error}.")]) from None


def folded(word: str) -> str:
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


class _Tidier:
    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []

    def fail(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.file, line, message))

    def tidy(self, raw: Any, info: Any, line: int, name: str) -> Any:
        kind = type(info).__name__
        if kind == "AnyType":
            return raw
        if kind == "UnionType":
            return self.either(raw, info, line, name)
        if kind in ("StructType", "DictType"):
            if not isinstance(raw, dict):
                return self.fail(line, f"{name} needs lines of `name: value` under it.")
            return self.record(raw, info, line) if kind == "StructType" else self.mapping(raw, info, line)
        if kind in ("ListType", "VarTupleType"):
            return self.sequence(raw, info, line, name)
        if isinstance(raw, dict | list):
            return self.fail(line, f"{name} takes one value. If it is text with a colon, put it in quotes.")
        return self.scalar(str(raw).strip(), info, line, name)

    def either(self, raw: Any, info: Any, line: int, name: str) -> Any:
        if raw in ("", "null", "~", None) and info.includes_none:
            return None
        choices = [choice for choice in info.types if type(choice).__name__ != "NoneType"]
        shaped = [
            c for c in choices if isinstance(raw, dict) == (type(c).__name__ in ("StructType", "DictType"))
        ]
        return self.tidy(raw, (shaped or choices)[0], line, name)

    def record(self, raw: dict[str, Any], info: Any, line: int) -> dict[str, Any]:
        fields = {folded(field.encode_name): field for field in info.fields}
        tidied: dict[str, Any] = {}
        for key, value in raw.items():
            at = getattr(raw, "lines", {}).get(key, line)
            field = fields.get(folded(key))
            if field is None:
                self.fail(at, f"Unknown field {key}. {suggestion(key, list(fields))}")
            elif field.encode_name in tidied:
                self.fail(at, f"{key} is given twice. Keep one.")
            elif value != "" or field.required:
                tidied[field.encode_name] = self.tidy(value, field.type, at, key)
        for field in info.fields:
            if field.required and field.encode_name not in tidied:
                self.fail(getattr(raw, "line", line), f"{field.encode_name} is missing. Add it.")
        return tidied

    def mapping(self, raw: dict[str, Any], info: Any, line: int) -> dict[Any, Any]:
        tidied = {}
        for key, value in raw.items():
            at = getattr(raw, "lines", {}).get(key, line)
            tidied[self.tidy(key, info.key_type, at, "A name here")] = self.tidy(
                value, info.value_type, at, key
            )
        return tidied

    def sequence(self, raw: Any, info: Any, line: int, name: str) -> list[Any]:
        if isinstance(raw, str):
            words = type(info.item_type).__name__ != "StrType" or not re.search(r"[.!?]", raw)
            raw = raw.split(",") if words else [raw]
        elif not isinstance(raw, list):
            raw = [raw]
        lines = getattr(raw, "lines", [line] * len(raw))
        return [
            self.tidy(item, info.item_type, at, name)
            for item, at in zip(raw, lines, strict=True)
            if item != ""
        ]

    def scalar(self, text: str, info: Any, line: int, name: str) -> Any:
        kind = type(info).__name__
        if kind == "LiteralType":
            choices = {folded(str(value)): value for value in info.values}
            if folded(text) not in choices:
                return self.fail(
                    line, f'{name} cannot be "{text}". {suggestion(text, list(map(str, info.values)))}'
                )
            return choices[folded(text)]
        if kind == "BoolType":
            return (
                _TRUTH[text.lower()]
                if text.lower() in _TRUTH
                else self.fail(line, f"{name} is true or false.")
            )
        if kind not in ("IntType", "FloatType"):
            # The only pattern is that of an id in lower case.
            return text.lower() if getattr(info, "pattern", None) else text
        text = text.replace("−", "-")
        whole = kind == "IntType"
        if not re.fullmatch(
            r"[+-]?[0-9]{1,9}(\.0*)?" if whole else r"[+-]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)", text
        ):
            return self.fail(line, f'{name} must be a {"whole " if whole else ""}number, not "{text}".')
        number = int(float(text)) if whole else float(text)
        if info.ge is not None and number < info.ge:
            return self.fail(line, f"{name} must be at least {info.ge}.")
        if info.le is not None and number > info.le:
            return self.fail(line, f"{name} must be at most {info.le}.")
        return number
