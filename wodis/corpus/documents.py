"""Reads text files, and tables with a text column, as stretches of text that remember their place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wodis.corpus.stretches import stretches
from wodis.errors import InputError
from wodis.readers.delimited import DELIMITERS
from wodis.readers.files import Input
from wodis.readers.tables import Table, find_table, plain_name
from wodis.readers.text import chunks, excerpt, opening

# Pictures that lie in a folder of texts hold none. A PDF does, so it is refused rather than passed over.
NOT_PICTURES = r"^(?!.*\.(jpe?g|png|gif|svg|tiff?|webp)$)"
TEXT_COLUMNS = ("text", "texte", "content", "contenu", "body", "sentence", "phrase", "paragraph")
_OTHER_KINDS = {
    r"(?m)^1(\t[^\t\n]*){9}$": "it is CoNLL-U, not raw text. Use `wodis-sql load conllu`.",
    r"(?i)\A(<\?xml|<!doctype|<html|<mediawiki|<tei|\{\\rtf|%pdf)": (
        "it is markup, whose tags would be counted as words. Save it as plain text first."
    ),
}


class Document(NamedTuple):
    """A row of the `documents` model."""

    file: str
    line: int
    is_row: bool
    text: str


def read_documents(files: list[Input], column: str | None) -> Iterator[Document]:
    """A file of the wrong kind is refused before any work is spent on the others."""
    tables = [_as_table(file, column) for file in files]
    for file, table in zip(files, tables, strict=True):
        is_empty = True
        for document in _of_table(table) if table else _of_text(file):
            is_empty = False
            yield document
        if is_empty:
            raise file.error(None, "no row of it holds any text.")


def _of_text(file: Input) -> Iterator[Document]:
    return (Document(file.short_name, line, False, text) for line, text in stretches(chunks(file)))


def _of_table(table: Table) -> Iterator[Document]:
    for line, [cell] in table.rows():
        for _, text in stretches([cell]):
            yield Document(table.file.short_name, line, True, text)


def _as_table(file: Input, column: str | None) -> Table | None:
    names = (plain_name(column),) if column else TEXT_COLUMNS
    if file.start(4) != b"PAR1":
        start = opening(file)
        for pattern, cause in _OTHER_KINDS.items():
            if re.search(pattern, start):
                raise file.error(None, cause)
        if not _is_table(file, start, names):
            return None
    try:
        table = find_table(file, {column or names[0]: names})
    except InputError as error:
        cause = error.cause.replace("Rename one.", "Name the one that holds the text with --column.")
        raise file.error(error.line, cause) from None
    if table is None:
        raise file.error(
            None,
            f"it has no column `{column or names[0]}`: it starts with {excerpt(start.splitlines()[0])}. "
            "Name the one that holds the text with --column.",
        )
    return table


def _is_table(file: Input, start: str, names: tuple[str, ...]) -> bool:
    if file.suffix in (".csv", ".tsv", ".jsonl", ".ndjson") or re.match(r'(\[\s*)?\{\s*"', start):
        return True
    # Stdin has no name to go by. A header is a row of bare names, one of which is the text's.
    cells = re.split(f"[{DELIMITERS}]", start.partition("\n")[0])
    is_header = len(cells) > 1 and all(re.fullmatch(r'"?[\w.-]*"?', cell) for cell in cells)
    return is_header and any(plain_name(cell) in names for cell in cells)
