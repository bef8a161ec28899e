"""The interactive SQL shell: prompt_toolkit's line editor, with history and completion."""

import contextlib
import sys

import duckdb
from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from wodis import paths
from wodis.cli.interrupts import stopped_by_ctrl_c
from wodis.cli.output import Output
from wodis.cli.scripts import run_script
from wodis.cli.workbench import show_views
from wodis.engine.models import glossary
from wodis.errors import WodisError, interruptible
from wodis.explore import catalog
from wodis.explore.statements import split, tokens_of
from wodis.explore.workbench import Workbench

HELP = """End a statement with ; to run it. Tab completes names. Ctrl-C stops a query.
.views [NAME]  list the views, or show one     .quit  leave (or Ctrl-D)"""
_KEYWORDS = "select keyword_name from duckdb_keywords() where keyword_category != 'unreserved'"


def is_complete(text: str) -> bool:
    if not text.strip() or text.lstrip().startswith("."):
        return True
    last = tokens_of(text)[-1:]
    return bool(last) and last[0].text == ";"


def completions(session: Workbench) -> list[str]:
    models = catalog.public_models()
    columns = {*glossary(), *(column for model in models for column in model.columns)}
    keywords = [word for (word,) in session.connection.execute(_KEYWORDS).fetchall()]
    return list(dict.fromkeys([*(m.name for m in models), *session.own_names(), *sorted(columns), *keywords]))


def _history() -> History:
    file = paths.cache_folder() / "history.txt"
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        return FileHistory(file)
    return InMemoryHistory()


def run_shell(session: Workbench, output: Output) -> None:
    print(HELP, file=sys.stderr)
    words = completions(session)
    editor: PromptSession[str] = PromptSession(
        "wodis> ",
        prompt_continuation="  ...> ",
        multiline=Condition(lambda: not is_complete(get_app().current_buffer.text)),
        history=_history(),
        completer=WordCompleter(lambda: words, ignore_case=True),
        complete_while_typing=False,
    )
    while True:
        try:
            text = editor.prompt().strip()
            if text.rstrip(";") in (".quit", ".exit", ".q", "quit", "exit"):
                return
            with interruptible(), stopped_by_ctrl_c(session.connection):
                _run(session, output, text)
            words = completions(session)
        except EOFError:
            return
        except (KeyboardInterrupt, duckdb.InterruptException):
            print("Stopped.", file=sys.stderr)
        except (WodisError, duckdb.Error, OSError) as error:
            print(f"Error: {error}", file=sys.stderr)


def _run(session: Workbench, output: Output, text: str) -> None:
    name, _, argument = text.rstrip(";").partition(" ")
    if name in (".views", ".tables", ".schema"):
        show_views(session, output, argument)
    elif name.startswith("."):
        print(HELP, file=sys.stderr)
    else:
        run_script(session, output, split(session.connection, text))
