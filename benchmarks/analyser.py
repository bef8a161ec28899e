"""Scores the analyser on a treebank, and times it against spaCy in the same run.

    python -m benchmarks.analyser ../shared/data/treebanks/ud_gsd.conllu.gz --text FILE --spacy

Both F1 scores compare multisets over the whole file, for nouns, verbs, adjectives and adverbs in lower
case: of (lemma, part of speech), and of the unordered pairs of lemmas in triples.
"""

import argparse
import itertools
import time
from collections import Counter
from pathlib import Path

import pyarrow as pa

from wodis.corpus.analysis import CHARACTERS_PER_SHARD
from wodis.engine.connection import Resources
from wodis.engine.session import Session
from wodis.loading.conllu import stage_trees
from wodis.readers.conllu import parse_sentences, sentence_blocks
from wodis.readers.files import one_file
from wodis.readers.text import filled_lines

CONTENT = "('n', 'v', 'a', 'r')"
LEMMAS = f"select lower(lemma), pos from tokens where pos in {CONTENT} and tag != 'AUX'"
PAIRS = f"""select least(lower(head), lower(dependent)), greatest(lower(head), lower(dependent))
from links where head_pos in {CONTENT} and dependent_pos in {CONTENT}"""
COUNTS = """select sum(freq)
from (select head, head_pos, relation, dependent, dependent_pos, count(*) as freq from links group by all)"""
FROM_TREES = {"tokens": "from conllu_tokens", "links": "from conllu_links"}
SPACY_LINES = 2_000


def f1(gold, found):
    return 2 * (gold & found).total() / (gold.total() + found.total())


def set_passages(session, texts):
    session.connection.register("given_passages", pa.table({"id": range(len(texts)), "text": texts}))
    session.execute("create or replace table passages as from given_passages")


def read_treebank(session, path):
    """The sentences' texts, and the gold lemmas and pairs."""
    with one_file(path) as file:
        blocks = sentence_blocks(file)
        trees = (
            (path.name, tree) for line, block in blocks for tree in parse_sentences(path.name, line, block)
        )
        bind = stage_trees(session, trees) | FROM_TREES
    texts = [text for (text,) in session.rows("select text from conllu_sentences order by id", bind=bind)]
    return texts, [Counter(session.rows(query, bind=bind)) for query in (LEMMAS, PAIRS)]


def scores(session, path):
    """Lemma + POS F1 and pair F1, from the sentences' raw text."""
    texts, gold = read_treebank(session, path)
    set_passages(session, texts)
    return [
        f1(wanted, Counter(session.rows(query))) for wanted, query in zip(gold, (LEMMAS, PAIRS), strict=True)
    ]


def load_spacy():
    import spacy

    return spacy.load("fr_core_news_md", exclude=["ner"])


def spacy_scores(session, path):
    """The same, with spaCy's trees going through the same SQL as the gold ones."""
    texts, gold = read_treebank(session, path)
    words = [
        {
            "id": number,
            "sentence": 1,
            "position": word.i + 1,
            "start": word.idx + 1,
            "stop": word.idx + len(word),
        }
        | {"form": word.text, "lemma": word.lemma_, "tag": word.pos_, "features": str(word.morph)}
        | {"head": 0 if word.head == word else word.head.i + 1, "label": word.dep_}
        for number, parsed in enumerate(load_spacy().pipe(texts))
        for word in parsed
    ]
    session.connection.register("spacy_words", pa.Table.from_pylist(words))
    bind = {"conllu_words": "from spacy_words"} | FROM_TREES
    return [
        f1(wanted, Counter(session.rows(query, bind=bind)))
        for wanted, query in zip(gold, (LEMMAS, PAIRS), strict=True)
    ]


def first_shard(path):
    with one_file(path) as file:
        lines, sizes = itertools.tee(line for _, line in filled_lines(file))
        within = itertools.takewhile(
            lambda size: size < CHARACTERS_PER_SHARD, itertools.accumulate(map(len, sizes))
        )
        return [line for _, line in zip(within, lines, strict=False)]


def rate(session, texts, work):
    """Tokens per CPU-second. Both sides are credited with our count of tokens."""
    set_passages(session, texts)
    [(tokens,)] = session.rows("select count(*) from tokens")
    start = time.process_time()
    work()
    return tokens / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebanks", type=Path, nargs="*")
    parser.add_argument("--text", type=Path, help="Time text to triples on the first shard of this file.")
    parser.add_argument("--spacy", action="store_true", help="Score and time spaCy too.")
    parser.add_argument("--warehouse", type=Path)
    options = parser.parse_args()
    session = Session(options.warehouse, Resources(threads=1))
    for path in options.treebanks:
        for name, score in [("wodis-sql", scores), *([("spaCy", spacy_scores)] * options.spacy)]:
            print(
                "{}, {}: lemma + POS F1 {:.4f}, pair F1 {:.4f}".format(path.name, name, *score(session, path))
            )
    if options.text:
        texts = first_shard(options.text)
        ours = rate(session, texts, lambda: session.rows(COUNTS))
        print(f"wodis-sql: {ours:,.0f} tokens per CPU-second")
        if options.spacy:
            sample, pipeline = texts[:: max(1, len(texts) // SPACY_LINES)], load_spacy()
            theirs = rate(session, sample, lambda: list(pipeline.pipe(sample)))
            print(f"spaCy: {theirs:,.0f} tokens per CPU-second; ratio {ours / theirs:.0f}")


if __name__ == "__main__":
    main()
