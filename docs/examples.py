"""Runs the examples of a Markdown page as a reader would, in a folder that holds docs/samples/."""

import contextlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.testing import CliRunner

from wodis.cli.application import application

DOCS = Path(__file__).resolve().parent
_COMMAND = [sys.executable, "-m", "wodis"]
_EXAMPLE = re.compile(
    r"(?P<example>^```(?P<language>sh|sql|python)\n(?P<code>(?:(?!```).*\n)*)```\n)"
    r"(?P<result>\n```text\n(?:(?!```).*\n)*```\n)?",
    re.MULTILINE,
)


def with_results(page: str) -> str:
    """Run each example in turn. Returns the page with its output in the `text` block after it, if any."""
    variables: dict[str, Any] = {}

    def run(found: re.Match[str]) -> str:
        if found["language"] == "sql":
            printed = _run_here(["sql"], found["code"])
        elif found["language"] == "python":
            with contextlib.redirect_stdout(io.StringIO()) as stream:
                exec(found["code"], variables)
            printed = stream.getvalue()
        else:
            lines = found["code"].replace("\\\n", " ").splitlines()
            printed = "".join(_run_command(line) for line in lines if line.startswith("wodis-sql "))
        return found["example"] + (f"\n```text\n{printed}```\n" if found["result"] else "")

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(DOCS / "samples", folder, dirs_exist_ok=True)
        return _EXAMPLE.sub(run, page)


def _run_command(line: str) -> str:
    arguments = shlex.split(line, comments=True)[1:]
    if arguments[0] == "serve":
        with serving(*arguments[1:]):
            return ""
    if {"|", "<", ">", "&&"}.isdisjoint(arguments):
        # `sql` alone reads its query from stdin.
        return _run_here(arguments, "select 1")
    script = f'set -o pipefail; wodis-sql() {{ {shlex.join(_COMMAND)} "$@"; }}; {line}'
    return subprocess.check_output(["bash", "-c", script], env=_environment(), encoding="utf-8")


def _run_here(arguments: list[str], stdin: str) -> str:
    result = CliRunner().invoke(application(), arguments, input=stdin, catch_exceptions=False)
    if result.exit_code:
        raise RuntimeError(f"wodis-sql {shlex.join(arguments)} failed: {result.output}")
    return result.stdout


def _environment() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(DOCS.parent)}


@contextlib.contextmanager
def serving(*options: object) -> Iterator[str]:
    """Run `wodis-sql serve` on a free port, and yield its address."""
    command = [*_COMMAND, "serve", *map(str, options), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=_environment(), encoding="utf-8") as server:
        try:
            notes = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+", notes)):
                line = server.stderr.readline() if server.stderr else ""
                if not line:
                    raise RuntimeError(f"wodis-sql serve failed: {notes}")
                notes += line
            yield address[0]
        finally:
            server.terminate()
