"""Tells what a file is from its first lines, to choose a reader or to name the command that has one."""

import re

from wodis.errors import InputError
from wodis.readers.files import Input
from wodis.readers.text import excerpt, opening

_SIGNS = {
    "wolf": r"\A(?=<)(?s:.*?)<(WN|SYNSET)\b",
    "lmf": r"\A(?=<)(?s:.*?)<(!DOCTYPE )?LexicalResource\b",
    "omw": r'^[ "]*\d{8}-[a-z][ "]*[\t;,][ "]*([\w-]+:)?lemma\b',
    "princeton": r"^\d{8} \d\d [nvasr] [0-9a-f]{2} ",
    "conllu": r"^ *1\t([^\t\n]*\t){5}\d+\t|^# ?(sent_id|text) ?=",
    "mythes": r"(?i)\A(utf-?8|iso-?8859-\d+|(microsoft-)?cp-?125\d|windows-125\d) *$|^[^|\n]+\|\d+ *\n+[(|-]",
    "triples": r"\S_(nc|np|v|adj|adv)[\t;,][^\t;,\n]+[\t;,][^\t;,\n]+[\t;,]\d",
}
_COMMANDS = {
    "wolf": "wordnet",
    "lmf": "wordnet",
    "omw": "wordnet",
    "princeton": "wordnet",
    "mythes": "thesaurus",
}


def format_of(file: Input) -> str | None:
    if file.start(4) == b"PAR1":
        return None
    start = opening(file)
    return next((name for name, sign in _SIGNS.items() if re.search(sign, start, re.MULTILINE)), None)


def command_for(file: Input) -> str | None:
    """The kind of `load` that reads this file, where its first lines show one."""
    found = format_of(file)
    return _COMMANDS.get(found or "", found)


def wrong_kind(file: Input, kind: str, advice: str) -> InputError:
    if (command := command_for(file)) and command != kind:
        return file.error(None, f"this is not a file for `load {kind}`. Use `wodis-sql load {command}`.")
    first = "PAR1" if file.start(4) == b"PAR1" else opening(file).partition("\n")[0]
    return file.error(1, f"`load {kind}` cannot read a file that starts with {excerpt(first)}. {advice}")
