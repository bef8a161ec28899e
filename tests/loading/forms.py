"""The ways in which people really save a text file."""

import bz2
import gzip
import lzma
import unicodedata

import pyarrow as pa


def zstd(content):
    return pa.compress(content, "zstd", asbytes=True)


def _joined_after_marks(text):
    first, _, rest = text.partition("\n")
    return f"\ufeff{first}\n\ufeff{rest}".encode()


COMPRESSORS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "zst": zstd}
FORMS = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "mark in mid-file": _joined_after_marks,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "empty lines around": lambda text: f"\n\n{text}\n \n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}
