"""WOLF's words were harvested from wikis, and some still carry their markup."""

import html
import re
from urllib.parse import unquote

_SUSPECT = re.compile(r"[^\w '’.-]")
_MARKUP = re.compile(r"<!--.*?-->|</?\w+>|''.*?''|\[\[|\]\]|\(\(|\)\) [mf]$|^fr[:|] ?")
_QUALIFIER = re.compile(r"\([^()]*\)")
# A link to a section of a page (`Moteur#Moteur_thermique`) or to a page that is no article names no word.
_NOT_A_WORD = re.compile(r"#.|\w:\w|[<>{}=|()\[\]]|^\W*$")
LONGEST_WORD = 200


def clean_words(written: str) -> list[str]:
    """The words that an entry stands for: itself as a rule, and none if it is only debris."""
    if len(written) > LONGEST_WORD:
        return []
    if not _SUSPECT.search(written):
        return [written]
    text = unquote(html.unescape(html.unescape(written))).replace("\x9c", "œ").replace("\x8c", "Œ")
    # After a bar come the same word in other languages, or its inflected forms.
    first, *others = _MARKUP.sub("", text).split("|")
    parts = [first, *(other[3:] for other in others if other.startswith("fr:"))]
    words = [word for part in parts for word in _listed(_QUALIFIER.sub("", part).strip(" _"))]
    words = [re.sub(r"^« ?([^«»]*?) ?»$| :$", r"\1", word) for word in words]
    return [word for word in dict.fromkeys(words) if not _NOT_A_WORD.search(word) and word.isprintable()]


def _listed(text: str) -> list[str]:
    is_list = re.fullmatch(r"[^\s,A-Z]+(, [^\s,A-Z]+)+", text)
    return [word.strip() for word in re.split(", " if is_list else " [;/] ", " ".join(text.split()))]
