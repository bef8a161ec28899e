"""Reads `sql/`: one model a file, a `select` under a header of comments (see docs/architecture.md)."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from wodis import paths

KINDS = ("table", "input", "view", "step", "macro", "function")
# Each model is searched several times; a statement longer than any of them holds a user's rows.
LONGEST_REMEMBERED = 8_000

_HEADER = re.compile(r"(?:--.*\n)*")
_DIRECTIVE = re.compile(r"^@(\w+) ?(.*(?:\n  .*)*)", re.MULTILINE)
_NOT_CODE = re.compile(r"""'[^']*'|--.*|"([^"]*)\"""")
_USED_NAME = re.compile(r"\b(?:from|join)\s+(\w+)|\b(\w++)\(")
_CTE_NAME = re.compile(r"\b(\w++)\s+as\s+(?:not\s+)?(?:materialized\s*)?\(")


@dataclass(frozen=True)
class Model:
    name: str
    path: Path
    kind: str
    comment: str
    body: str
    parameters: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    bindings: dict[str, str] = field(default_factory=dict)
    stored: bool = False
    storage: str = ""
    parts: int = 1
    builder: str = ""
    reads: tuple[str, ...] = ()
    cte_hint: str = ""


def _parse(path: Path) -> Model:
    text = path.read_text(encoding="utf-8")
    header = _HEADER.match(text)
    assert header is not None
    prose = re.sub(r"^-- ?", "", header[0], flags=re.MULTILINE)
    directives = [(name, value.strip()) for name, value in _DIRECTIVE.findall(prose)]
    single = dict(directives)
    kind = next((kind for kind in KINDS if kind in single), "step")

    def pairs(directive: str) -> dict[str, str]:
        parts = (value.partition(":") for name, value in directives if name == directive)
        return {key: " ".join(rest.split()) for key, _, rest in parts}

    body = text[header.end() :].strip()
    for shorthand, meaning in pairs("define").items():
        body = body.replace(shorthand, meaning)
    return Model(
        name=path.stem,
        path=path,
        kind=kind,
        comment=" ".join(_DIRECTIVE.sub("", prose).split()),
        body=body,
        parameters=" ".join(single.get(kind, "").split()),
        columns=pairs("column"),
        bindings=pairs("bind"),
        stored="stored" in single or "computed" in single,
        storage=single.get("stored", ""),
        parts=int(single.get("parts", 1)),
        builder=single.get("computed", ""),
        reads=tuple(single.get("reads", "").replace(",", " ").split()),
        cte_hint=single.get("cte", ""),
    )


class _Models(Mapping[str, Model]):
    """Reads a file only when its model is asked for: a command needs few of them."""

    def __init__(self) -> None:
        files = sorted((folder, file) for folder, _, names in os.walk(paths.SQL) for file in names)
        self._folders = {file[:-4]: folder for folder, file in files if file.endswith(".sql")}
        self._parsed: dict[str, Model] = {}

    def __getitem__(self, name: str) -> Model:
        if name not in self._parsed:
            self._parsed[name] = _parse(Path(self._folders[name], f"{name}.sql"))
        return self._parsed[name]

    def __contains__(self, name: object) -> bool:
        return name in self._folders

    def __iter__(self) -> Iterator[str]:
        return iter(self._folders)

    def __len__(self) -> int:
        return len(self._folders)


@cache
def all_models() -> Mapping[str, Model]:
    return _Models()


def _code(sql: str) -> str:
    return _NOT_CODE.sub(lambda match: match[1] or "", sql).lower()


def relations_in(sql: str) -> list[str]:
    """The names that follow a `from` or a `join`."""
    return [relation for relation, _ in _USED_NAME.findall(_code(sql)) if relation]


def models_used_by(sql: str) -> tuple[str, ...]:
    """The models that follow a `from` or a `join` in this SQL, or that it calls, less its own CTEs."""
    return _models_used_by(sql) if len(sql) > LONGEST_REMEMBERED else _remembered_models_used_by(sql)


def _models_used_by(sql: str) -> tuple[str, ...]:
    code = _code(sql)
    models, local = all_models(), set(_CTE_NAME.findall(code) if "with" in code else ())
    used = (
        relation or call
        for relation, call in _USED_NAME.findall(code)
        if relation in models or (call in models and models[call].kind in ("macro", "function"))
    )
    return tuple(name for name in dict.fromkeys(used) if name not in local)


_remembered_models_used_by = lru_cache(maxsize=1024)(_models_used_by)


@cache
def parents(name: str) -> tuple[str, ...]:
    """The models that this one reads."""
    model = all_models()[name]
    return model.reads + models_used_by(model.body)


@cache
def glossary() -> dict[str, str]:
    lines = (paths.SQL / "columns.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def column_comment(model: Model, column: str) -> str | None:
    """A column's meaning: the model's own words, or those shared by all columns of that name."""
    return model.columns.get(column) or glossary().get(column)
