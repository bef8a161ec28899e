"""What each page shows: the values that its template receives."""

import re
from typing import Any

from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore import queries
from wodis.explore.rows import Row, records
from wodis.substitution import METHODS
from wodis.web.panels import Arguments, Panel, panel

Values = dict[str, Any]
# Each sense brings its share of these twice over: its strongest contexts, and its most distinctive.
HEAT_MAP_CONTEXTS = 24
LONGEST_SENTENCE = 2_000


def _panel_or_reason(session: Session, name: str, **given: str) -> Panel | str:
    try:
        return panel(session, name, {key: value for key, value in given.items() if value})
    except WodisError as error:
        return str(error)


def _target(session: Session, typed: str, at: str) -> tuple[str, int, int]:
    """The text, and the slice of it that was clicked or bracketed; an empty slice if none was."""
    if clicked := re.fullmatch(r"([0-9]{1,6})-([0-9]{1,6})", at):
        return typed, int(clicked[1]), int(clicked[2])
    if "[" in typed:
        asked = "select text, start - 1, stop from query_targets where problem is null"
        for found in session.staged(asked, "requests", (1, typed, None, None)).fetchall():
            return found
    return typed, 0, 0


def _pieces(session: Session, text: str, start: int, stop: int) -> list[Row]:
    """The text cut into the words that can be clicked and what lies between them."""
    asked = "select start - 1 as start, stop from tokens where pos in ('n', 'v', 'a', 'r') order by start"
    words = records(session.staged(asked, "passages", (1, text)))
    if start < stop and not any((word["start"], word["stop"]) == (start, stop) for word in words):
        apart = [word for word in words if word["stop"] <= start or word["start"] >= stop]
        words = sorted([*apart, {"start": start, "stop": stop}], key=lambda word: word["start"])
    pieces: list[Row] = []
    done = 0
    for word in words:
        if word["start"] >= done:
            pieces += [
                {"text": text[done : word["start"]]},
                word | {"text": text[word["start"] : word["stop"]]},
            ]
            done = word["stop"]
    return [*pieces, {"text": text[done:]}]


def around(text: str, word: str, near: int) -> tuple[str, str, str]:
    """The text before, at and after the occurrence of a word that is nearest to an offset."""
    found = re.finditer(re.escape(word), text, re.IGNORECASE)
    start, stop = min((match.span() for match in found), key=lambda span: abs(span[0] - near), default=(0, 0))
    return text[:start], text[start:stop], text[stop:]


def sentence_page(session: Session, given: Arguments) -> Values:
    typed = " ".join(given.get("sentence", "").replace("\0", " ").splitlines())
    if len(typed) > LONGEST_SENTENCE:
        raise WodisError(f"This page takes {LONGEST_SENTENCE:,} characters at most. Give one sentence.")
    method = given.get("method") or METHODS[0]
    values: Values = {"sentence": typed, "method": method, "methods": METHODS}
    if not typed.strip():
        return values
    text, start, stop = _target(session, typed, given.get("at", ""))
    values |= {"sentence": text, "pieces": _pieces(session, text, start, stop), "at": (start, stop)}
    if text[start:stop]:
        # Any other square brackets would compete with the target's.
        plain = text.translate(str.maketrans("[]", "()"))
        asked = {"sentence": f"{plain[:start]}[{plain[start:stop]}]{plain[stop:]}", "method": method}
        analysed = "select lemma, pos from query_targets"
        found = session.staged(analysed, "requests", (1, asked["sentence"], None, None)).fetchall()
        values |= {
            "target": queries.Word(*found[0]),
            "substitutes": _panel_or_reason(session, "substitute", **asked),
        }
        if isinstance(values["substitutes"], Panel):
            values["evidence"] = panel(session, "evidence", asked)
    return values


def word_page(session: Session, given: Arguments) -> Values:
    readings = queries.all_readings(session, given.get("word", ""))
    word, other, collocate = readings[0], given.get("other", ""), given.get("collocate", "")
    senses = panel(session, "senses", {"word": str(word)})
    per_sense = max(HEAT_MAP_CONTEXTS // max(len(senses.rows), 1), 1)
    source = given.get("source", "")
    return {
        "word": word,
        "readings": readings[1:],
        "other": other,
        "collocate": collocate,
        "source": source,
        "sources": list(dict.fromkeys(name for name, _ in session.manifest.files_of("source_triples"))),
        "has_sentences": bool(session.manifest.files_of("source_sentences")),
        "senses": senses,
        "heatmap": panel(session, "heatmap", {"word": str(word), "top": str(per_sense)}),
        "sketch": _panel_or_reason(session, "sketch", word=str(word), other=other, source=source),
        "neighbours": panel(session, "neighbours", {"word": str(word)}),
        "examples": _panel_or_reason(session, "examples", word=str(word), collocate=collocate, source=source),
    }


def synset_page(session: Session, given: Arguments) -> Values:
    synset, label = queries.find_synset(session, given.get("synset", ""))
    return {
        "synset": synset,
        "label": label,
        "words": panel(session, "synset_words", {"synset": synset}),
        "relations": panel(session, "synset_relations", {"synset": synset}),
        "contexts": panel(session, "spec", {"synset": synset, "top": "30"}),
    }
