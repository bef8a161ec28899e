"""Runs wodis-sql in a real process that is killed, interrupted or held at a chosen line of the product."""

import collections
import importlib
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import traceback
from dataclasses import dataclass
from pathlib import Path

import typer

import wodis
from wodis.cli import main

PACKAGE = str(Path(wodis.__file__).parent) + os.sep
# The code that writes, and the code that calls it.
WATCHED = (
    "storage/change", "storage/create", "storage/files", "storage/manifest", "engine/cache", "engine/session",
    "loading/", "corpus/", "blend/", "explore/export",
)  # fmt: skip
READ_ONLY_FUNCTIONS = {
    "__post_init__",
    "_read_source",
    "read_manifest",
    "manifest_version",
    "files_of",
    "path",
}
SECONDS_ALLOWED = 300

# Forking from a server that has done the imports makes a process cheap.
_context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
_context.set_forkserver_preload(
    [__name__, "filelock", "charset_normalizer", "pandas", "pyarrow.parquet", "wodis.corpus.load"]
)


@dataclass(frozen=True)
class Signal:
    """Sent on the nth visit to a line, or a moment later so as to land inside DuckDB or a system call."""

    number: int
    place: str
    visit: int = 1
    delay: float = 0

    def __call__(self, place, visit, _function):
        if (place, visit) == (self.place, self.visit):
            if self.delay:
                threading.Timer(self.delay, os.kill, (os.getpid(), self.number)).start()
            else:
                os.kill(os.getpid(), self.number)


@dataclass
class Hold:
    """Stops the process on its nth entry into a function, until the test lets it go on."""

    function: str
    entry: int = 1

    def __post_init__(self):
        self.reached, self.released = _context.Event(), _context.Event()
        self._first_line = None

    def __call__(self, place, visit, function):
        if function == self.function:
            self._first_line = self._first_line or place
            if (place, visit) == (self._first_line, self.entry):
                self.reached.set()
                self.released.wait(SECONDS_ALLOWED)


class Command:
    """`fault` sees each watched line. Past `largest_file` bytes, a write fails as on a full disk."""

    def __init__(self, *arguments, fault=None, cache=None, largest_file=None, constants=None):
        environment = dict(os.environ) | ({"WODIS_CACHE": str(cache)} if cache else {})
        self._notes = tempfile.TemporaryDirectory()
        self._folder = Path(self._notes.name)
        self._errors, errors = _context.Pipe(duplex=False)
        self._stderr = b""
        settings = (list(map(str, arguments)), environment, fault, largest_file, constants or {})
        self.process = _context.Process(target=_run, args=(self._folder, errors, *settings))
        self.process.start()
        errors.close()

    def wait_for_note(self, text):
        while text not in self._stderr.decode(errors="replace"):
            assert self._read_errors(), f"ended without saying {text!r}: {self._stderr}"
        return self._stderr.decode()

    def _read_errors(self):
        assert self._errors.poll(SECONDS_ALLOWED), "the command hangs"
        chunk = os.read(self._errors.fileno(), 65536)
        self._stderr += chunk
        return chunk

    def finish(self, *codes):
        """Wait for the end, which must come with one of these exit codes; by default, 0."""
        try:
            while self._read_errors():
                pass
            self.process.join(SECONDS_ALLOWED)
        finally:
            self.process.kill()
        self.code, self.stderr = self.process.exitcode, self._stderr.decode()
        self.stdout = (self._folder / "stdout").read_text(encoding="utf-8")
        visits = self._folder / "visits"
        self.visits = json.loads(visits.read_text()) if visits.exists() else {}
        self._notes.cleanup()
        assert self.code in (codes or (0,)), f"exit {self.code}: {self.stderr}"
        assert "Traceback" not in self.stderr, self.stderr
        return self

    def kill(self):
        os.kill(self.process.pid, signal.SIGKILL)
        return self.finish(-signal.SIGKILL)


def count_lines(_place, _visit, _function):
    """A fault that does nothing, for a run that only fills `visits`."""


def _interrupt_the_command(_number, frame):
    """A signal that comes once the command has ended would only hit this harness."""
    if any(outer.f_code is typer.Typer.__call__.__code__ for outer, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt


def _run(folder, errors, arguments, environment, fault, largest_file, constants):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(folder / "stdout", os.O_WRONLY | os.O_CREAT), 1)
    os.dup2(errors.fileno(), 2)
    signal.signal(signal.SIGINT, _interrupt_the_command)
    for name, value in constants.items():
        module, _, constant = name.rpartition(".")
        setattr(importlib.import_module(module), constant, value)
    if largest_file is not None:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    visits = collections.Counter()

    def on_line(frame, event, _):
        if event == "line":
            place = f"{frame.f_code.co_filename.removeprefix(PACKAGE)}:{frame.f_lineno}"
            visits[place] += 1
            fault(place, visits[place], frame.f_code.co_name)
        return on_line

    def on_call(frame, *_):
        code = frame.f_code
        is_watched = code.co_filename.removeprefix(PACKAGE).startswith(WATCHED)
        return (
            on_line
            if is_watched and code.co_name not in READ_ONLY_FUNCTIONS and "<" not in code.co_name
            else None
        )

    if fault:
        threading.settrace(on_call)
        sys.settrace(on_call)
    sys.argv = ["wodis-sql", *arguments]
    try:
        main()
    finally:
        if fault is count_lines:
            (folder / "visits").write_text(json.dumps(visits))
