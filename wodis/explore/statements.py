"""Splits users' SQL into statements and tokens, with DuckDB's own parser."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import duckdb

from wodis.errors import WodisError

LONGEST_SCRIPT = 10_000_000


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    # In bytes of UTF-8, as DuckDB counts.
    stop: int

    @property
    def value(self) -> str:
        """A string's content, or a name in lower case without its quotes."""
        if self.text.startswith("'"):
            return self.text[1:-1].replace("''", "'")
        return self.text.strip('"').lower()


def tokens_of(sql: str) -> list[Token]:
    """The tokens, less the comments."""
    data = sql.encode()
    found = duckdb.tokenize(sql)
    stops = [start for start, _ in found[1:]] + [len(data)]
    return [
        Token(kind.name, data[start:stop].decode().strip(), stop)
        for (start, kind), stop in zip(found, stops, strict=False)
        if kind.name != "comment"
    ]


@dataclass(frozen=True)
class Statement:
    # With no final semicolon, so that it can go inside another statement.
    sql: str
    type: str
    tokens: list[Token]

    @cached_property
    def outline(self) -> str:
        """Its names and keywords between single spaces, with `'` for each string: easy to match."""
        return " ".join("'" if token.kind == "string_const" else token.value for token in self.tokens)

    @property
    def is_query(self) -> bool:
        """Whether it only gives rows. DuckDB calls a `with` that writes a SELECT too."""
        writes = re.search(r"(as|materialized) \( (copy|insert|update|delete|merge) ", self.outline)
        return not writes and (self.type == "SELECT" or self.outline.startswith("pivot "))

    @property
    def gives_rows(self) -> bool:
        """Whether its result is worth showing, unlike the count that `create` or `insert` returns."""
        if self.outline.startswith(("copy ", "import ", "checkpoint", "force ")):
            return False
        shown = ("SELECT", "EXPLAIN", "PRAGMA", "CALL", "EXECUTE")
        return self.is_query or self.type in shown or " returning " in self.outline


def read_script(path: Path, longest: int = LONGEST_SCRIPT) -> str:
    """The SQL in a file, however it was saved; `-` is stdin."""
    from wodis.readers.files import one_file
    from wodis.readers.text import chunks

    script = ""
    with one_file(path) as file:
        for chunk in chunks(file):
            script += chunk
            if len(script) > longest:
                raise file.error(None, f"SQL has at most {longest:,} characters here.")
    return script


def split(connection: duckdb.DuckDBPyConnection, script: str) -> list[Statement]:
    if len(script) > LONGEST_SCRIPT:
        raise WodisError(f"SQL has at most {LONGEST_SCRIPT:,} characters. Read data with `from 'FILE.csv'`.")
    statements = []
    for parsed in connection.extract_statements(script.encode(errors="replace").decode()):
        tokens = tokens_of(parsed.query)
        while tokens and not tokens[-1].text.strip(";"):
            tokens.pop()
        if tokens:
            sql = parsed.query.encode()[: tokens[-1].stop].decode().strip().rstrip(";")
            statements.append(Statement(sql, parsed.type.name, tokens))
    return statements
