"""FreeDict's WikDict dictionaries, to or from French, in the dictd text that Debian ships."""

import re
from collections.abc import Iterator

from wodis.readers.files import Input
from wodis.readers.text import lines, opening

_NAME = re.compile(r"\bfra-(?P<into>[a-z]{3})\b|\b(?P<out_of>[a-z]{3})-fra\b")
_HEADWORD = re.compile(r"(?P<word>[^/<]+)(?:/[^<]*/ ?)?(?:<(?P<tag>[a-z]*)[^<>]*>)?")
_NUMBERED = re.compile(r"^\d+\. | \d+\.$")
_POS = {"n": "n", "v": "v", "adj": "a", "adv": "r"}


def read_translations(file: Input) -> Iterator[tuple[int, str, str, str, str]]:
    """(line, French word, pos, language, translation)."""
    pair = _NAME.search(file.short_name)
    if not pair or "WikDict" not in opening(file):
        raise file.error(None, "it is not a FreeDict+WikDict dictionary such as freedict-fra-deu.dict.dz.")
    headword, pos, follows_headword = "", None, False
    for number, padded in lines(file):
        line = padded.rstrip()
        if line.endswith(("/", ">")) and (entry := _HEADWORD.fullmatch(line)):
            headword, pos, follows_headword = entry["word"].strip(), _POS.get(entry["tag"]), True
            continue
        # Translations come first or after a number. The other lines define the sense.
        if pos and line and (follows_headword or _NUMBERED.match(line)):
            for word in _NUMBERED.sub("", line).split(", "):
                if pair["into"]:
                    yield number, headword, pos, pair["into"], word
                else:
                    yield number, word, pos, pair["out_of"], headword
        follows_headword = False
