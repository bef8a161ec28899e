"""Refuses the statements by which a user could damage a warehouse or the cache by accident.

It is no sandbox: users' own SQL has their rights, and may read and write their other files.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from wodis import paths
from wodis.engine.models import all_models
from wodis.errors import WodisError
from wodis.explore.statements import Statement, Token
from wodis.storage.manifest import MANIFEST

_OWN_PARTS = (MANIFEST, "tables", "staging", ".lock")
_WRAPPER = r"(?:explain (?:analy[sz]e )?(?:\( [^)]* \) )?|prepare \S+ as )*"
_CHANGED_OBJECT = re.compile(
    _WRAPPER + r"(?:(?:create|drop|alter) (?:or replace )?(?:temp |temporary )?(?:table|view|macro|function)"
    r"(?: table)?(?: if (?:not )?exists)?"
    r"|insert(?: or \w+)? into|merge into|update|delete from|truncate(?: table)?)"
    r" (?:(?:memory|temp|main|defaults) \. )*(\w+)(?! \.)\b"
)
_PLACE_SETTING = re.compile(
    r"use |(?:set|reset|pragma) (?:global |session |local )?"
    r"(?:schema|\w*(?:_path|_director\w+|profil\w+_output|profile_output))\b"
)


def refuse_protected(path: Path) -> None:
    """Refuse to write among the files of any warehouse, or in the cache."""
    target = path.expanduser().resolve()
    in_warehouse = any(
        part.name in _OWN_PARTS and (part.parent / MANIFEST).is_file() for part in (target, *target.parents)
    )
    if in_warehouse or any(
        target.is_relative_to(own.resolve()) for own in (paths.STARTER, paths.cache_folder())
    ):
        raise WodisError(f"{path} is in the storage of a warehouse. Write to a file elsewhere.")


def check(statement: Statement) -> None:
    _check_names(statement.outline)
    if _PLACE_SETTING.match(statement.outline):
        raise WodisError(
            "wodis-sql chooses the current schema and where DuckDB keeps its files. "
            "Name your tables in full instead, as in `mine.notes`."
        )
    for target in _written_files(statement):
        if not target[0].text.startswith("'") or any(after.kind == "string_const" for after in target[1:]):
            raise WodisError("Give the file's name as one plain string, such as 'result.csv'.")
        path = Path(re.sub(r"^(duckdb:|file:(//(localhost)?)?)", "", target[0].value)).expanduser()
        refuse_protected(path)
        # With `overwrite`, DuckDB empties the folder first.
        if path.is_dir() and any(path.iterdir()):
            raise WodisError(f"{path} is a folder that holds files. Write to a new one.")


def _check_names(outline: str) -> None:
    changed = _CHANGED_OBJECT.match(outline)
    model = all_models().get(changed[1]) if changed else None
    if model and model.kind != "input":
        raise WodisError(
            f"{model.name} belongs to the warehouse, which SQL only reads. Give a table of your own "
            "another name; change the warehouse with `wodis-sql load`, `unload` or `settings`."
        )
    if re.match(r"(detach|drop schema) .*\b(stored_\w+|defaults)\b", outline):
        raise WodisError("The warehouse's views need that database or schema.")


def _written_files(statement: Statement) -> Iterator[list[Token]]:
    """For each `copy ... to`, `export database` and `attach`, the file's token and the one after it."""
    tokens = statement.tokens
    opening = re.match(_WRAPPER + r"(?:attach|export database)\b", statement.outline)
    if opening:
        first = next((n for n, token in enumerate(tokens) if token.kind == "string_const"), 0)
        yield tokens[first : first + 2]
    if statement.outline.startswith("copy from database"):
        return
    depth, copies = 0, set()
    for index, token in enumerate(tokens):
        word = token.text.lower()
        depth += (word == "(") - (word == ")")
        if word == "copy":
            copies.add(depth)
        elif word == "to" and depth in copies and tokens[index - 1].value != "similar":
            yield tokens[index + 1 : index + 3]
