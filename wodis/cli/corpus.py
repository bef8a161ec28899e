"""The command `load text`."""

import enum
from typing import Annotated

import typer

from wodis.cli.loading import (
    ClusterOption,
    CreditOption,
    Files,
    LicenceOption,
    ReplaceOption,
    SentencesOption,
    SourceOption,
    load,
)
from wodis.cli.options import command
from wodis.engine.session import Session


class Parser(enum.StrEnum):
    sql = "sql"
    spacy = "spacy"


@load.command()
@command
def text(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
    sentences: SentencesOption = True,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds a table's text. Default: text.")
    ] = None,
    window: Annotated[
        int | None,
        typer.Option(metavar="N", help="Count the words up to N tokens apart instead of dependency triples."),
    ] = None,
    parser: Annotated[
        Parser, typer.Option(help="The built-in analyser, or spaCy's much slower neural parser.")
    ] = Parser.sql,
    cluster: ClusterOption = None,
) -> None:
    """Count the triples of raw French text: text files, or JSON Lines, CSV or Parquet with a text column.

    An interrupted load resumes when it is run again.

    Example: wodis-sql load text novels/ --warehouse my-warehouse
    """
    from wodis.corpus.load import load_text
    from wodis.loading.sources import Label

    load_text(
        session,
        files,
        Label(source, licence, credit, replace),
        column=column,
        window=window,
        parser=parser.value,
        sentences=sentences,
        cluster=cluster,
    )
