"""The commands that open the warehouse to SQL and to a browser: sql, views, export and serve."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from wodis.cli import reports
from wodis.cli.interrupts import stopped_by_ctrl_c
from wodis.cli.options import command, query_command
from wodis.cli.output import Format, Output
from wodis.cli.scripts import run_script, runnable
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore import listing
from wodis.explore.rows import records
from wodis.explore.statements import read_script, split
from wodis.explore.workbench import Workbench
from wodis.progress import note

app = typer.Typer()


def _workbench(session: Session) -> contextlib.closing[Workbench]:
    return contextlib.closing(Workbench(session.folder, session.resources))


def _parameters(given: list[str]) -> dict[str, str]:
    parts = [item.partition("=") for item in given]
    for name, equals, _ in parts:
        if not name or not equals:
            raise WodisError(f"--param takes NAME=VALUE, as in `--param word=avocat`, not {name!r}.")
    return {name.removeprefix("$"): value for name, _, value in parts}


def _script(query: str | None, script: Path | None) -> str:
    if query is not None and script is not None:
        raise WodisError("Give a query or --file, not both.")
    if query and query.lower().endswith(".sql") and (len(query.split()) == 1 or Path(query).is_file()):
        script = Path(query)
    elif query not in (None, "-"):
        return str(query)
    return read_script(script or Path("-"))


@app.command()
@query_command
def sql(
    session: Session,
    output: Output,
    query: Annotated[
        str | None, typer.Argument(metavar="[QUERY]", help="SQL, the name of a .sql file, or - for stdin.")
    ] = None,
    script: Annotated[
        Path | None, typer.Option("--file", "--input", metavar="FILE", help="Read the SQL from this file.")
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option("--param", "-p", metavar="NAME=VALUE", help="The value of $NAME. May be repeated."),
    ] = None,
) -> None:
    """Run SQL on the warehouse, or open a shell if there is none to run.

    The warehouse is only read. Tables that you create last until the command ends.

    Example: wodis-sql sql 'select * from triples where head = $word limit 5' --param word=avocat
    """
    parameters = _parameters(param or [])
    with _workbench(session) as workbench:
        workbench.parameters = parameters
        if query is None and script is None and sys.stdin.isatty():
            from wodis.cli.shell import run_shell

            return run_shell(workbench, output)
        statements = split(workbench.connection, _script(query, script))
        if not statements:
            raise WodisError('There is no SQL to run. Try `wodis-sql sql "show tables"`.')
        if output.show_sql:
            return print("\n".join(runnable(statement, parameters) for statement in statements))
        with stopped_by_ctrl_c(workbench.connection):
            run_script(workbench, output, statements)


def show_views(workbench: Workbench, output: Output, name: str | None, *, internal: bool = False) -> None:
    view = listing.describe(workbench, name) if name else None
    query = view.query() if view else listing.overview(workbench, internal=internal)
    if output.format != Format.table:
        output.emit(workbench, query)
    elif view:
        reports.show(output, reports.description(view))
    else:
        reports.show(output, reports.overview(records(workbench.execute(query))))


@app.command()
@command
def views(
    session: Session,
    output: Output,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="The view or macro to show in full.")
    ] = None,
    internal: Annotated[
        bool, typer.Option("--all", help="List the internal steps and base tables too.")
    ] = False,
) -> None:
    """List the views and macros, or show one with its columns and definition.

    Each .sql file in the warehouse's folder is a view too.

    Example: wodis-sql views sense_spec
    """
    with _workbench(session) as workbench:
        show_views(workbench, output, name, internal=internal)


@app.command()
@command
def export(
    session: Session,
    file: Annotated[Path, typer.Argument(metavar="FILE.duckdb", help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the warehouse as one file, with every view and macro, for any DuckDB client.

    Example: wodis-sql export wodis.duckdb
    """
    from wodis.explore.export import export as write

    with _workbench(session) as workbench:
        write(workbench, file, force=force)
    note(f"Wrote {file} ({file.expanduser().stat().st_size / 1e6:,.0f} MB).")


@app.command()
@command
def serve(
    session: Session,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 for any free one.")
    ] = 8000,
) -> None:
    """Serve a web page and JSON, to this computer only. It needs the `web` extra.

    Example: wodis-sql serve --port 8000
    """
    from wodis.web import serve as run

    run(session, port)
