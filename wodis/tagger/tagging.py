"""Runs the analyser on a text or a file, for `tag`."""

import itertools
import json
import os
from collections.abc import Iterable, Iterator

from wodis.corpus.stretches import stretches
from wodis.engine.compose import compose
from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError

# A part is held in memory, so a file of any size streams.
STRETCHES_AT_ONCE = 100


def _texts(text: str | os.PathLike[str]) -> Iterator[str]:
    """The text in stretches of bounded length. A file is read as `load text` reads it."""
    if isinstance(text, str):
        if not text.strip():
            raise WodisError("There is no text to tag.")
        yield from (stretch for _, stretch in stretches([text]))
        return
    from wodis.corpus.documents import read_documents
    from wodis.readers.files import one_file

    with one_file(text) as file:
        yield from (document.text for document in read_documents([file], None))


def _query(texts: Iterable[str], sentences_before: int) -> str:
    listed = literal(json.dumps(list(texts), ensure_ascii=False))
    documents = f"""select number::integer as document, '' as file, 1 as line, false as is_row, text
from unnest(from_json({listed}, '["varchar"]')) with ordinality as given (text, number)"""
    return compose(
        f"select * replace (sentence + {sentences_before} as sentence) from tagged_text",
        {"documents": documents, "passages": "select id, text from document_passages"},
    )


def tagged_parts(session: Session, text: str | os.PathLike[str], *, as_sql: bool = False) -> Iterator[str]:
    """Queries whose rows, in turn, are the analysis. With `as_sql`, each stands alone."""
    texts, sentences = _texts(text), 0
    while part := list(itertools.islice(texts, STRETCHES_AT_ONCE)):
        query = _query(part, sentences)
        session.execute(f"create or replace temp table tagged_part as {query}")
        yield query if as_sql else "select * from tagged_part"
        sentences = session.rows(f"select coalesce(max(sentence), {sentences}) from tagged_part")[0][0]
