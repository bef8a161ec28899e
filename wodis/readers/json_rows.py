"""Rows in JSON: an object a line, or one array of objects."""

import json
from collections.abc import Iterator

from wodis.readers.files import Input
from wodis.readers.text import chunks, excerpt, filled_lines, opening

# An array is parsed whole.
LONGEST_ARRAY = 50_000_000
_FIX = "Give one object on each line (JSON Lines)."


def json_records(file: Input) -> Iterator[tuple[int, dict[str, object]]]:
    """Each object with its line or, in an array, its number."""
    values: Iterator[tuple[int, object]]
    if opening(file).startswith("["):
        values = enumerate(_array(file), 1)
    else:
        values = ((number, _parsed(file, number, line)) for number, line in filled_lines(file))
    for number, value in values:
        if not isinstance(value, dict):
            raise file.error(number, f"{excerpt(str(value))} is not a JSON object. {_FIX}")
        yield number, value


def _array(file: Input) -> list[object]:
    text = ""
    for chunk in chunks(file):
        if len(text := text + chunk) > LONGEST_ARRAY:
            raise file.error(None, f"it is a JSON array of over {LONGEST_ARRAY:,} characters. {_FIX}")
    array = _parsed(file, 1, text)
    assert isinstance(array, list)
    return array


def _parsed(file: Input, line: int, text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise file.error(line + error.lineno - 1, f"this is not valid JSON ({error.msg}). {_FIX}") from None
    except (ValueError, RecursionError):
        raise file.error(line, f"a number is too long, or the nesting too deep. {_FIX}") from None
