"""Cuts a stream of text into stretches of bounded length, at the least harmful places."""

import re
from collections.abc import Iterable, Iterator

LONGEST_STRETCH = 16_000
# In order of preference. Three small letters before a full stop rule out most abbreviations.
_PLACES = [
    re.compile(pattern)
    for pattern in (
        r"\n[ \t]*\n",
        r"[.!?…](?<=[a-zà-ÿœ]{3}.)[ \xa0\u202f»\"”]*\n",
        r"[.!?…](?<=[a-zà-ÿœ]{3}.) +(?=[A-ZÀ-Ý])",
        r"\n",
        r"\s",
    )
]


def stretches(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each stretch with the line that it starts on. Where the chunks end makes no difference."""
    text, line = "", 1
    for chunk in chunks:
        text, start = text + chunk, 0
        while len(text) - start > LONGEST_STRETCH:
            end = _end_of_stretch(text, start)
            yield line, text[start:end]
            line += text.count("\n", start, end)
            start = end
        text = text[start:]
    if text:
        yield line, text


def _end_of_stretch(text: str, start: int) -> int:
    limit = start + LONGEST_STRETCH
    for place in _PLACES:
        if found := place.search(text, start + LONGEST_STRETCH // 2, limit):
            return found.end()
    return limit
