"""Turns a WORD as users type it into the words of the warehouse."""

from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError

LONGEST_WORD = 200


def readings(session: Session, word: str) -> list[tuple[str, str]]:
    """The (lemma, pos) pairs that `avocat`, `avocat.n` or `Avocats` can stand for, likeliest first."""
    if len(word) > LONGEST_WORD:
        raise WodisError(f"A word has at most {LONGEST_WORD} characters; this one has {len(word):,}.")
    found = session.rows(f"select lemma, pos from readings({literal(word)})")
    if not found:
        raise WodisError(f"{word!r} is not in this warehouse's corpus or wordnet.{advice(session, word)}")
    return found


def advice(session: Session, word: str) -> str:
    """A sentence that offers the word's other parts of speech, or else near spellings, if there are any."""
    lemma, dot, pos = word.rpartition(".")
    if not dot or len(pos) > 2:
        lemma, pos = word, ""
    others = session.rows(
        f"select lemma || '.' || pos from readings({literal(lemma)}) "
        f"where pos not in ('x', 'np', {literal(pos)})"
    )
    near = others or session.rows(f"select lemma from near_spellings({literal(lemma[:LONGEST_WORD])})")
    return f" Did you mean {', '.join(row[0] for row in near)}?" if near else ""
