"""The commands `load` and `unload`."""

from pathlib import Path
from typing import Annotated

import typer

from wodis.cli.options import command
from wodis.engine.session import Session

app = typer.Typer()
load = typer.Typer(
    name="load",
    help="Add files to a warehouse. A file that is there already is skipped; a faulty one changes nothing.",
    no_args_is_help=True,
)
app.add_typer(load)

Files = Annotated[
    list[Path],
    typer.Argument(metavar="FILE...", help="Files, plain or compressed, folders or archives; - is stdin."),
]
SourceOption = Annotated[
    str | None,
    typer.Option(
        "--source", metavar="NAME", help="The source to add them to. Default: the first file's name."
    ),
]
LicenceOption = Annotated[
    str | None, typer.Option("--licence", "--license", metavar="TEXT", help="Their licence, for `info`.")
]
CreditOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Who made them, for `info`.")]
ReplaceOption = Annotated[bool, typer.Option("--replace", help="Drop what the source held before.")]
SentencesOption = Annotated[
    bool, typer.Option("--sentences/--no-sentences", help="Keep the sentences, for `examples`.")
]


@app.command()
@command
def unload(
    session: Session, source: Annotated[str, typer.Argument(help="A name that `info` lists.")]
) -> None:
    """Remove a source and all that was counted from it.

    Example: wodis-sql unload wiktionary --warehouse my-warehouse
    """
    from wodis.loading import sources

    sources.unload(session, source)
