"""CoNLL-U, and the CoNLL-X of the French Treebank's parsers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wodis.errors import InputError
from wodis.readers.files import Input
from wodis.readers.kinds import command_for, wrong_kind
from wodis.readers.text import LONGEST_LINE, excerpt, line_blocks, opening

LONGEST_SENTENCE = 10_000
_UP_TO_LAST_BREAK = re.compile(r"(?s:.*)\n[^\S\n]*(?=\n)")
_RANGE = re.compile(r"([0-9]{1,5})-([0-9]{1,5})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_TEXT = re.compile(r"#\s*text\s*=(.*)", re.DOTALL)
_NUMBERS = {str(number): number for number in range(LONGEST_SENTENCE + 1)}
# The French Treebank's coarse tags, which its fine ones refine (N is NC or NPP), and no tag at all.
_COARSE_TAGS = {"N", "A", "C", "CL", "_"}


class Word(NamedTuple):
    """The columns of the model `conllu_words`, less `id` and `sentence`."""

    position: int
    start: int
    stop: int
    form: str
    lemma: str
    tag: str
    features: str
    head: int
    label: str


class Sentence(NamedTuple):
    line: int
    text: str
    words: list[Word]


def sentence_blocks(file: Input) -> Iterator[tuple[int, str]]:
    """Runs of whole sentences, each with its first line."""
    start = opening(file)
    if command_for(file) not in (None, "conllu") or not re.search(r"(?m)\A#|^ *\d[\d-]*\t", start):
        raise wrong_kind(
            file, "conllu", "CoNLL-U has a word a line, in 10 columns. For raw text, use `load text`."
        )
    if re.search(r"\tcomp:(obj|aux|pred)\S*\t", start):
        raise file.error(None, "its labels are SUD's. Load the treebank's Universal Dependencies edition.")
    first, held = 1, ""
    for _, block in line_blocks(file):
        held += block + "\n"
        if whole := _UP_TO_LAST_BREAK.match(held):
            yield first, whole[0]
            first, held = first + whole[0].count("\n"), held[whole.end() :]
        elif len(held) > LONGEST_LINE:
            raise file.error(first, "no sentence ends after this line. Put an empty line between sentences.")
    yield first, held


def parse_sentences(file_name: str, first_line: int, block: str) -> Iterator[Sentence]:
    draft = _Draft(file_name)
    for number, line in enumerate(block.split("\n"), first_line):
        cells = line.split("\t")
        label = cells[0].strip()
        # Where files were joined, the empty line may be missing.
        if draft.rows and (label == "1" or label.startswith(("1-", "# text =")) or not line.strip()):
            yield draft.finish()
            draft = _Draft(file_name)
        if label.startswith("#"):
            if text := _TEXT.match(line.lstrip()):
                draft.text = text[1].strip()
        elif line.strip():
            draft.add(number, label, cells)
    if draft.rows:
        yield draft.finish()


@dataclass
class _Draft:
    file_name: str
    text: str = ""
    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    # What the text shows: a form, the number of words that it stands for, and whether a space follows.
    written: list[tuple[str, int, bool]] = field(default_factory=list)
    covered: int = 0

    def add(self, line: int, label: str, cells: list[str]) -> None:
        position = len(self.rows) + 1
        if len(cells) < 8 or (len(cells) > 10 and "".join(cells[10:]).strip()):
            cause = (
                f"{excerpt(' '.join(cells))} has {len(cells)} of CoNLL-U's 10 columns. Split them by tabs."
            )
            raise InputError(self.file_name, line, cause)
        is_spaced = len(cells) < 10 or "SpaceAfter=No" not in cells[9]
        if _NUMBERS.get(label) == position:
            self.rows.append((line, cells))
            if position > self.covered:
                self.written.append((cells[1].strip(), 1, is_spaced))
        elif (span := _RANGE.fullmatch(label)) and self.covered < int(span[1]) == position <= int(span[2]):
            self.covered = int(span[2])
            self.written.append((cells[1].strip(), self.covered - position + 1, is_spaced))
        elif position > LONGEST_SENTENCE:
            raise InputError(
                self.file_name, line, f"the sentence has over {LONGEST_SENTENCE:,} words. Split it."
            )
        elif not _EMPTY_NODE.fullmatch(label):
            cause = f"the id is {excerpt(label)} where {position} is expected. Is a line missing?"
            raise InputError(self.file_name, line, cause)

    def finish(self) -> Sentence:
        heads = [self._head(line, cells[6].strip()) for line, cells in self.rows]
        if looped := _word_in_cycle(heads):
            cause = f"the heads form a cycle through word {looped}. Give one of its words another head."
            raise InputError(self.file_name, self.rows[looped - 1][0], cause)
        text, spans = self._placed()
        words = [
            Word(position, *span, row[1], row[2], _tag(row[3].strip(), row[4].strip()), row[5], head, row[7])
            for position, ((_, row), span, head) in enumerate(zip(self.rows, spans, heads, strict=False), 1)
        ]
        return Sentence(self.rows[0][0], text, words)

    def _head(self, line: int, written: str) -> int:
        head = _NUMBERS.get(written)
        if head is not None and head <= len(self.rows):
            return head
        if written == "_":
            cause = "this word has no head. Parse the file, or give its raw text to `load text`."
        else:
            cause = f"the head {excerpt(written)} is none of the sentence's {len(self.rows)} words. Mend it."
        raise InputError(self.file_name, line, cause)

    def _placed(self) -> tuple[str, list[tuple[int, int]]]:
        """The sentence as its comment gives it, or else as its forms spell it, and each word's place."""
        spelt = "".join(form + " " * is_spaced for form, _, is_spaced in self.written).rstrip()
        for text in (self.text, spelt):
            spans, end = [], 0
            for form, size, _ in self.written:
                if (start := text.find(form, end)) < 0:
                    break
                end = start + len(form)
                spans += [(start + 1, end)] * size
            else:
                break
        return text, spans


def _tag(coarse: str, fine: str) -> str:
    return fine if coarse in _COARSE_TAGS and fine != "_" else coarse


def _word_in_cycle(heads: list[int]) -> int | None:
    reached_from = [0] * (len(heads) + 1)
    for origin in range(1, len(heads) + 1):
        word = origin
        while word and not reached_from[word]:
            reached_from[word], word = origin, heads[word - 1]
        if word and reached_from[word] == origin:
            return word
    return None
