"""Gathers the commands into one typer application."""

import importlib

import typer

AREAS = ("substitution", "exploration", "tagging", "workbench", "loading", "maintenance")


def application(wanted: str | None = None) -> typer.Typer:
    """Every command, or only the `wanted` one if it exists: typer is slow to set up each."""
    app = typer.Typer(
        name="wodis-sql",
        help="French lexical substitution on a SQL warehouse.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in AREAS:
        area: typer.Typer = importlib.import_module(f"wodis.cli.{name}").app
        for command in area.registered_commands:
            if command.callback and (command.name or command.callback.__name__) == wanted:
                alone = typer.Typer()
                alone.registered_commands.append(command)
                app.registered_groups.clear()
                app.add_typer(alone)
                return app
        app.add_typer(area)
    importlib.import_module("wodis.cli.corpus")  # Adds `text` to `load`.
    return app
