"""The options that commands share, and the decorator that gives them to a command."""

import contextlib
import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from wodis.cli.interrupts import stopped_by_ctrl_c
from wodis.cli.output import Format, Output
from wodis.engine.connection import Resources
from wodis.engine.session import Session

Command = Callable[..., Any]
_PANEL = "Shared options"


def _option(name: str, type_: object, default: object, *flags: str, **settings: Any) -> inspect.Parameter:
    annotation = Annotated[type_, typer.Option(*flags, rich_help_panel=_PANEL, **settings)]  # type: ignore[valid-type]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


_SESSION_OPTIONS = [
    _option(
        "warehouse",
        Path | None,
        None,
        "--warehouse",
        "-w",
        envvar="WODIS_WAREHOUSE",
        metavar="DIR",
        help="The warehouse. Default: the starter.",
    ),
    _option("threads", int | None, None, "--threads", help="Cores to use. Default: all."),
    _option(
        "memory",
        str | None,
        None,
        "--memory",
        help="Memory for DuckDB, such as 4GB; the rest spills to disk.",
    ),
]
_OUTPUT_OPTIONS = [
    _option(
        "format", Format | None, None, "--format", "-f", help="Default: by the ending of --output, or table."
    ),
    _option(
        "output_file",
        Path | None,
        None,
        "--output",
        "-o",
        metavar="FILE",
        help="Write the rows to this file.",
    ),
]
_SHOW_SQL = _option("show_sql", bool, False, "--show-sql", help="Print the SQL instead of running it.")


def _with_options(function: Command, *, is_query: bool) -> Command:
    own = inspect.signature(function).parameters
    shared: Iterable[inspect.Parameter] = [
        *(_SESSION_OPTIONS if "session" in own else []),
        *(_OUTPUT_OPTIONS if "output" in own else []),
        *([_SHOW_SQL] if is_query else []),
    ]

    @functools.wraps(function)
    def run(**arguments: Any) -> Any:
        if "output" in own:
            arguments["output"] = Output(
                arguments.pop("format"), arguments.pop("output_file"), arguments.pop("show_sql", False)
            )
            arguments["output"].spare(value for value in arguments.values() if isinstance(value, Path))
        if "session" in own:
            resources = Resources(arguments.pop("threads"), arguments.pop("memory"))
            arguments["session"] = Session(arguments.pop("warehouse"), resources)
            session = arguments["session"]
            with contextlib.closing(session), stopped_by_ctrl_c(session.connection):
                return function(**arguments)
        return function(**arguments)

    parameters = [*(p for name, p in own.items() if name not in ("session", "output")), *shared]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def command(function: Command) -> Command:
    """Replace a `session` parameter by the warehouse options, and `output` by the output options."""
    return _with_options(function, is_query=False)


def query_command(function: Command) -> Command:
    """The same, with --show-sql."""
    return _with_options(function, is_query=True)
