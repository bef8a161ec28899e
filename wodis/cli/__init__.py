"""The `wodis-sql` command: thin wrappers that parse options and print."""

import os
import sys

import duckdb
import typer

from wodis.cli import corpus, exploration, loading, maintenance, substitution, tagging, workbench
from wodis.errors import WodisError, interruptible

app = typer.Typer(
    name="wodis-sql",
    help="French lexical substitution on a SQL warehouse.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _area in (substitution, exploration, tagging, workbench, loading, maintenance):
    app.add_typer(_area.app)
loading.load.add_typer(corpus.app)


def main() -> None:
    try:
        with interruptible():
            app()
    except BrokenPipeError:
        # The reader of our output, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (KeyboardInterrupt, duckdb.InterruptException):
        sys.exit(130)
    except (WodisError, duckdb.Error) as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror}: {error.filename}" if error.filename else f"Error: {error}")
