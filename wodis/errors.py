"""The errors that users are meant to read. Each message names the cause and, where one exists, the fix."""

import contextlib
from collections.abc import Iterator


class WodisError(Exception):
    """A request that cannot be met."""


class InputError(WodisError):
    """A fault in a user's file, with its place."""

    def __init__(self, file: object, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = str(file), line, cause

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.cause}"


@contextlib.contextmanager
def interruptible() -> Iterator[None]:
    """Let Ctrl-C be a KeyboardInterrupt even during a query, where DuckDB makes it a RuntimeError."""
    try:
        yield
    except RuntimeError as error:
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
