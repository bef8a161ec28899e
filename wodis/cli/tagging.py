"""The command `tag`."""

from pathlib import Path
from typing import Annotated

import typer

from wodis.cli.options import query_command
from wodis.cli.output import Output
from wodis.engine.session import Session
from wodis.errors import WodisError

app = typer.Typer()


@app.command()
@query_command
def tag(
    session: Session,
    output: Output,
    text: Annotated[str | None, typer.Argument(help="French text.")] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input", "-i", metavar="FILE", help="Text, or a table with a text column; - is stdin."
        ),
    ] = None,
) -> None:
    """Show how text is analysed: each token's lemma, part of speech, multiword entry and link.

    Example: wodis-sql tag "Elle épluche des pommes de terre."
    """
    from wodis.tagger.tagging import tagged_parts

    if (text is None) == (file is None):
        raise WodisError('Give a text in quotes, such as "Il a arrêté de fumer.", or else --input FILE.')
    output.emit_parts(
        session, tagged_parts(session, file or text or "", as_sql=output.show_sql), hide=["tag"]
    )
