"""The one place where bytes become text."""

import codecs
import io
import itertools
import re
import unicodedata
from collections.abc import Iterator

from wodis.readers.files import Input

BLOCK_BYTES = 1 << 20
LONGEST_LINE = 10_000_000
# What `grep --color` leaves in a file.
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_UNMARKED_UTF16 = {"utf_16_le": rb"([^\0][\0\1]|\x19 ){4}", "utf_16_be": rb"([\0\1][^\0]| \x19){4}"}
_BINARY = "it is a binary file, or holds a NUL character. Give plain text in UTF-8, UTF-16 or Windows-1252."


def chunks(file: Input, legacy: str = "cp1252") -> Iterator[str]:
    """The text, about a megabyte at a time, with composed accents, `\\n` line ends and no byte-order mark.

    A chunk ends at a line end unless a line is longer than a chunk. `legacy` is the 8-bit encoding to allow.
    """
    held, is_blank = "", True
    for text in _decoded(file, legacy):
        text = held + (_COLOUR.sub("", text) if "\x1b" in text else text).replace("\ufeff", "")
        is_blank = is_blank and not text.strip()
        # Within a line, hold back the last letter, whose accent may come in the next block.
        end = text.rfind("\n") + 1 or (
            0 if len(text) < BLOCK_BYTES else text.rfind(" ", -100) + 1 or len(text)
        )
        if end:
            yield unicodedata.normalize("NFC", text[:end])
        held = text[end:]
    if is_blank:
        raise file.error(None, "it is empty.")
    if held:
        yield unicodedata.normalize("NFC", held)


def line_blocks(file: Input, legacy: str = "cp1252") -> Iterator[tuple[int, str]]:
    """Runs of whole lines, less the last line end, each with the number of its first line."""
    number, held = 1, ""
    for chunk in chunks(file, legacy):
        if len(held) + len(chunk.partition("\n")[0]) > LONGEST_LINE:
            raise file.error(
                number, f"the line has over {LONGEST_LINE:,} characters. Is this the right file?"
            )
        block, line_end, held = (held + chunk).rpartition("\n")
        if line_end:
            yield number, block
            number += block.count("\n") + 1
    if held:
        yield number, held


def lines(file: Input, legacy: str = "cp1252") -> Iterator[tuple[int, str]]:
    """Each line with its number. Only `\\n`, `\\r\\n` and `\\r` end one: U+2028 and form feeds do not."""
    for number, block in line_blocks(file, legacy):
        yield from enumerate(block.split("\n"), number)


def filled_lines(file: Input, legacy: str = "cp1252") -> Iterator[tuple[int, str]]:
    """The lines that hold something, trimmed."""
    return ((number, text) for number, line in lines(file, legacy) if (text := line.strip()))


def opening(file: Input) -> str:
    """The start of the text, by which to tell its format."""
    return next((text[:10_000] for chunk in chunks(file) if (text := chunk.lstrip())), "")


def excerpt(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def _decoded(file: Input, legacy: str) -> Iterator[str]:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    encoding, decoder, line = "", None, 1
    with file.open() as stream:
        for block in itertools.chain(iter(lambda: stream.read(BLOCK_BYTES), b""), [b""]):
            # ASCII reads the same in every encoding, so the choice waits for the first block that shows one.
            if decoder is None and (not block.isascii() or b"\0" in block):
                block += stream.readline(BLOCK_BYTES)
                encoding = _encoding(file, block, legacy)
                decoder = codecs.getincrementaldecoder(encoding)()
            try:
                text = decoder.decode(block, final=not block) if decoder else block.decode("ascii")
            except UnicodeDecodeError as error:
                line += error.object[: error.start].count(b"\n")
                raise file.error(line, _mixed(encoding)) from None
            if "\0" in text:
                raise file.error(line + text.count("\n", 0, text.index("\0")), _BINARY)
            if encoding == legacy and "Ã©" in text:
                raise file.error(line + text.count("\n", 0, text.index("Ã©")), _mixed(encoding))
            text = line_ends.decode(text, final=not block)
            line += text.count("\n")
            yield text


def _mixed(encoding: str) -> str:
    return (
        f"this line is not in the encoding of the rest ({encoding.replace('_', '-')}): the file is damaged, "
        "or joins files in two encodings. Mend the line, or save each part as UTF-8."
    )


def _encoding(file: Input, block: bytes, legacy: str) -> str:
    from charset_normalizer import from_bytes

    unmarked = [name for name, start in _UNMARKED_UTF16.items() if re.match(start, block)]
    allowed = [*unmarked, "utf_8", "utf_16", legacy]
    # Whole characters only: up to the last space or line end, and an even number of bytes for UTF-16.
    end = len(block) if len(block) < BLOCK_BYTES else max(block.rfind(b"\n"), block.rfind(b" "), 2)
    sample = block[: end - end % 2] if b"\0" in block else block[:end]
    # Tables and markup look messy, so no reading is rejected for its looks.
    matches = from_bytes(sample, cp_isolation=allowed, threshold=float("inf"), preemptive_behaviour=False)
    possible = {name for match in matches for name in match.could_be_from_charset}
    # UTF-8 with one bad byte would pass for Windows-1252, and every accent would be misread.
    if "é".encode() in sample and b"\0" not in sample:
        return "utf_8"
    if encoding := next((name for name in allowed if name in possible), None):
        return encoding
    raise file.error(None, _BINARY)
