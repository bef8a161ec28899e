"""Varied real sentences to time: those of the treebanks, each with one content word in brackets."""

import gzip
import itertools
import random
import re

CONTENT_TAGS = {"NOUN", "VERB", "ADJ", "ADV"}


def _sentences(folder):
    for file in sorted(folder.glob("*.conllu.gz")):
        for block in gzip.decompress(file.read_bytes()).decode().split("\n\n"):
            text = re.search(r"^# text = (.*)", block, re.MULTILINE)
            rows = [line.split("\t") for line in block.split("\n") if line[:1].isdigit()]
            forms = [
                row[1] for row in rows if row[3] in CONTENT_TAGS and row[1].isalpha() and len(row[1]) > 3
            ]
            if text and "[" not in text[1] and "]" not in text[1]:
                places = [re.search(rf"(?<![\w-]){form}(?![\w-])", text[1]) for form in forms]
                if any(places):
                    yield text[1], [place.span() for place in places if place]


def bracketed(folder, count):
    """`count` sentences. Past the size of the treebanks they come round again, with other targets."""
    rng = random.Random(0)
    sentences = list(_sentences(folder))
    rng.shuffle(sentences)
    for text, places in itertools.islice(itertools.cycle(sentences), count):
        start, stop = rng.choice(places)
        yield f"{text[:start]}[{text[start:stop]}]{text[stop:]}"
