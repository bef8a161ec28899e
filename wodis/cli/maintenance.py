"""Commands that make a warehouse and look after it."""

import enum
import shlex
from pathlib import Path
from typing import Annotated

import typer

from wodis.cli.options import command
from wodis.cli.output import Format, Output
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.maintenance.build import build_all
from wodis.maintenance.info import info_query
from wodis.maintenance.settings import change_settings, settings_rows
from wodis.progress import note
from wodis.storage.check import check_warehouse, findings_query
from wodis.storage.create import create_warehouse

app = typer.Typer()


class Content(enum.StrEnum):
    lexicon = "lexicon"
    starter = "starter"
    nothing = "nothing"


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    content: Annotated[
        Content,
        typer.Option(
            "--with",
            help="What to copy from the starter: its lexicons and cloze vectors; those and its corpus "
            "counts; or neither. Every choice can tag French.",
        ),
    ] = Content.lexicon,
) -> None:
    """Make a warehouse of your own, to load files into.

    Example: wodis-sql init my-warehouse --with starter
    """
    create_warehouse(folder, content)
    note(f"Made {folder}. Pass `--warehouse {shlex.quote(str(folder))}` to commands, or set WODIS_WAREHOUSE.")


@app.command()
@command
def info(session: Session, output: Output) -> None:
    """List the sources in a warehouse, with their size and licence.

    Formats other than table add each source's credit, input files and their checksums.

    Example: wodis-sql info --format json
    """
    output.emit(session, info_query(session), hide=("credit", "files", "checksums", "details"))


# A negative weight looks like an option.
@app.command(context_settings={"ignore_unknown_options": True})
@command
def settings(
    session: Session,
    output: Output,
    name: Annotated[str | None, typer.Argument(help="The setting to show or change.")] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value.")] = None,
    add: Annotated[list[str] | None, typer.Option(metavar="WORDS", help="Add to a list of words.")] = None,
    remove: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Remove from a list of words.")
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Go back to the default; with no name, for every setting.")
    ] = False,
) -> None:
    """List the settings, or change one. What depends on it is rebuilt when next used.

    Example: wodis-sql settings stopwords --add faire --warehouse my-warehouse
    """
    change_settings(session, name, value, add or (), remove or (), reset)
    output.emit(session, settings_rows(name), hide=("default_value",))


@app.command()
@command
def build(session: Session, output: Output) -> None:
    """Build every derived table now, so that no later query waits for one.

    Example: wodis-sql build
    """
    output.emit(session, build_all(session))


@app.command()
@command
def check(session: Session, output: Output) -> None:
    """Verify every file, rebuild what is derived, and remove what interrupted commands left behind.

    Lists each fault with its remedy, and fails if one remains.

    Example: wodis-sql check --warehouse my-warehouse
    """
    findings = check_warehouse(session)
    if findings or output.file or output.format != Format.table:
        output.emit(session, findings_query(findings), hide=("source", "repaired"))
    if remaining := sum(not finding.repaired for finding in findings):
        raise WodisError(f"{remaining} of the warehouse's files could not be repaired.")
    note(f"OK: {len(session.manifest.files)} files match their checksums, and the derived tables are sound.")
