"""The errors that users are meant to read. Each message names the cause and, where one exists, the fix."""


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
