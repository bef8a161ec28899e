"""XML as a stream of small elements. No DTD is ever fetched, and no declared entity expanded."""

import re
from collections.abc import Collection, Iterator
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wodis.readers.files import Input
from wodis.readers.text import LONGEST_LINE, chunks, opening

DEEPEST = 100


def is_xml(file: Input) -> bool:
    return (
        re.match(r"<(\?xml|!DOCTYPE|!--|WN\b|SYNSET\b|corpus\b|LexicalResource\b)", opening(file)) is not None
    )


def elements(
    file: Input, whole: Collection[str], opened: Collection[str] = ()
) -> Iterator[tuple[int, Element]]:
    """Each element named in `whole`, and the bare opening tag of each named in `opened`, with its line."""
    reader = _Reader(file, whole, opened)
    declares_latin9 = re.match(r"<\?xml[^>]*8859-15", opening(file))
    waiting = 0
    for chunk in chunks(file, "iso8859_15" if declares_latin9 else "cp1252"):
        found = reader.feed(chunk)
        waiting = 0 if found else waiting + len(chunk)
        if waiting > LONGEST_LINE:
            names = " or ".join(f"<{name}>" for name in whole)
            raise reader.error(f"no {names} ends within {LONGEST_LINE:,} characters. Is this the right file?")
        yield from found
    yield from reader.feed("", is_last=True)


class _Reader:
    def __init__(self, file: Input, whole: Collection[str], opened: Collection[str]) -> None:
        self._file, self._whole, self._opened = file, whole, opened
        self._found: list[tuple[int, Element]] = []
        self._builder: TreeBuilder | None = None
        self._depth = self._first_depth = self._first_line = self._blank_lines = 0
        self._has_begun = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_entity
        self._parser.SkippedEntityHandler = self._named_character

    def feed(self, text: str, *, is_last: bool = False) -> list[tuple[int, Element]]:
        if not self._has_begun:
            # XML allows nothing before its declaration; editors and scripts leave blank lines there.
            self._blank_lines += text.count("\n") - (text := text.lstrip()).count("\n")
            self._has_begun = bool(text)
        try:
            self._parser.Parse(text, is_last)
        except expat.ExpatError as error:
            fix = (
                "It seems truncated: copy it again."
                if is_last
                else "Mend it; `&` is `&amp;` and `<` is `&lt;`."
            )
            raise self.error(f"the XML is not well formed ({expat.ErrorString(error.code)}). {fix}") from None
        found, self._found = self._found, []
        return found

    def error(self, cause: str) -> Exception:
        return self._file.error(self._line, cause)

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._blank_lines

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise self.error(f"elements are nested over {DEEPEST} deep. Check that each one is closed.")
        if self._builder is None and tag in self._whole:
            self._builder, self._first_depth, self._first_line = TreeBuilder(), self._depth, self._line
        if self._builder is not None:
            self._builder.start(tag, attributes)
        elif tag in self._opened:
            self._found.append((self._line, Element(tag, attributes)))

    def _end(self, tag: str) -> None:
        if self._builder is not None:
            element = self._builder.end(tag)
            if self._depth == self._first_depth:
                self._found.append((self._first_line, element))
                self._builder = None
        self._depth -= 1

    def _text(self, text: str) -> None:
        if self._builder is not None:
            self._builder.data(text)

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise self.error(
            f"it declares the entity {name[:60]}, which is never expanded. Write its text out instead."
        )

    def _named_character(self, name: str, _: object) -> None:
        if f"{name};" not in html5:
            raise self.error(
                f"the entity &{name[:60]}; is unknown, as no DTD is read. Write its text out instead."
            )
        self._text(html5[f"{name};"])
