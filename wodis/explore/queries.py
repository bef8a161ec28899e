"""The query behind each corpus tool, shared by the command, the Python method and the web page."""

import re
from collections.abc import Collection
from typing import NamedTuple

from wodis import paths
from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.lookup import readings
from wodis.progress import note

SKETCH_TOP, SKETCH_SLOTS, DIFFERENCE_TOP = 8, 8, 4
SPEC_TOP, EXAMPLES_TOP, SHARED_CONTEXTS = 10, 20, 6


class Word(NamedTuple):
    lemma: str
    pos: str

    def __str__(self) -> str:
        return f"{self.lemma}.{self.pos}"

    def filter(self, column: str = "lemma") -> str:
        return f"{column} = {literal(self.lemma)} and pos = {literal(self.pos)}"


def all_readings(session: Session, typed: str) -> list[Word]:
    return [Word(*reading) for reading in readings(session, typed)]


def likeliest(session: Session, typed: str, *, preferred: Collection[str] = ()) -> Word:
    """The reading to show, if possible with a `preferred` part of speech. A note names the others."""
    found = all_readings(session, typed)
    chosen = next((word for word in found if word.pos in preferred), found[0])
    if others := [str(word) for word in found if word != chosen]:
        note(f"Showing {chosen}. Also: {', '.join(others)}.")
    return chosen


def word_pair(session: Session, typed: str, other: str | None) -> tuple[Word, Word | None]:
    """Two words to compare, with the same part of speech where they can have one."""
    if other is None:
        return likeliest(session, typed), None
    shared = {word.pos for word in all_readings(session, other)}
    one = likeliest(session, typed, preferred=shared)
    return one, likeliest(session, other, preferred={one.pos})


def _call(macro: str, *arguments: object, **named: object) -> str:
    given = [f"{name} := {literal(value)}" for name, value in named.items() if value is not None]
    return f"{macro}({', '.join([*map(literal, arguments), *given])})"


def _at_most(column: str, count: int) -> str:
    """A filter that keeps `count` places, or all of them for 0."""
    if count < 0:
        raise WodisError(f"Ask for a number of rows from 1 up, or 0 for all of them, not {count}.")
    return f"{column} <= {literal(count)}" if count else "true"


def _check_source(session: Session, source: str | None, table: str) -> None:
    session.require()
    names = list(dict.fromkeys(name for name, _ in session.manifest.files_of(table)))
    kept = "sentences" if table == "source_sentences" else "corpus counts"
    if not names and session.folder != paths.STARTER:
        raise WodisError(f"This warehouse has no {kept}. Add some with `wodis-sql load text FILE`.")
    if not names:
        raise WodisError(
            f"This warehouse has no {kept}. Load some into a warehouse of your own:\n"
            "  wodis-sql init mine\n"
            "  wodis-sql load text novel.txt --warehouse mine\n"
            "then add `--warehouse mine` to this command."
        )
    if source is not None and source not in names:
        raise WodisError(f"There is no source {source!r} with {kept}. Choose from: {', '.join(names)}.")


def senses(words: list[Word]) -> str:
    parts = [f"(select * from senses where {word.filter('target')} order by sense)" for word in words]
    return "\nunion all\n".join(parts)


def sense_spec(word: Word, top: int = SPEC_TOP, *, distinctive: int = 0) -> str:
    """The top contexts of each sense, and as many as `distinctive` that set it apart."""
    apart = f" or (contrast > 0 and {_at_most('contrast_rank', distinctive)})" if distinctive else ""
    kept = _at_most("rank", top) if top else "rank is not null"
    return (
        f"select *\nfrom {_call('sense_contexts', *word)}\nwhere {kept}{apart}\norder by sense, rank, context"
    )


def heat_map(word: Word, per_sense: int) -> str:
    """Every sense's spec for the strongest and the most distinctive contexts of any sense."""
    return (
        f"select *\nfrom {_call('sense_contexts', *word)}\n"
        f"qualify bool_or({_at_most('least(rank, contrast_rank)', per_sense)})"
        " over (partition by context, context_pos)\norder by sense, spec desc, context, context_pos"
    )


def find_synset(session: Session, synset: str) -> tuple[str, str]:
    """A synset's id and label. WOLF's own ids, such as eng-30-09774783-n, are understood too."""
    wanted = [synset.strip(), re.sub(r"^.*-(\d{8}-\w)$", r"\1", synset.strip()).replace("-b", "-r")]
    for candidate in dict.fromkeys(wanted):
        if found := session.rows(f"select synset, label from synsets where synset = {literal(candidate)}"):
            return found[0]
    raise WodisError(f"There is no synset {synset[:100]!r}. `wodis-sql senses WORD` lists a word's synsets.")


def synset_spec(synset: str, top: int = SPEC_TOP) -> str:
    kept = f"synset = {literal(synset)} and {_at_most('rank', top)}"
    return f"select *\nfrom synset_contexts\nwhere {kept}\norder by rank"


def spec(session: Session, typed: str | None, synset: str | None, top: int = SPEC_TOP) -> str:
    if typed is not None and synset is None:
        return sense_spec(likeliest(session, typed), top)
    if typed is None and synset is not None:
        return synset_spec(find_synset(session, synset)[0], top)
    raise WodisError("Give either a word or a synset, as in `spec avocat` or `spec --synset 09774783-n`.")


def synset_words(synset: str) -> str:
    return (
        "select lemma, pos, coalesce(freq, 0) as freq\nfrom synset_words\n"
        "left join vocabulary using (lemma, pos)\n"
        f"where synset = {literal(synset)}\norder by freq desc, lemma"
    )


def synset_relations(synset: str) -> str:
    return (
        "select relation, related, label\nfrom synset_relations\n"
        "left join synsets on synset_relations.related = synsets.synset\n"
        f"where synset_relations.synset = {literal(synset)}\norder by relation, related"
    )


def neighbours(word: Word, top: int = 0, contexts: int = SHARED_CONTEXTS) -> str:
    _at_most("contexts", contexts)
    shared = "list(context order by share desc, context)" + (f"[:{contexts}]" if contexts else "")
    return (
        f"select lemma, pos, rank, neighbour, similarity, {shared} as shared_contexts\n"
        f"from shared_contexts\nwhere {word.filter()} and {_at_most('rank', top)}\n"
        "group by lemma, pos, rank, neighbour, similarity\norder by rank"
    )


def sketch(
    session: Session,
    word: Word,
    other: Word | None = None,
    *,
    source: str | None = None,
    relation: str | None = None,
    top: int | None = None,
    slots: int = SKETCH_SLOTS,
) -> str:
    _check_source(session, source, "source_triples")
    if word == other:
        raise WodisError(f"Both words are {word}. Give two different words, or one alone for its sketch.")
    if other:
        rows = _call(
            "sketch_difference", word[0], other[0], of_pos=word[1], other_pos=other[1], in_source=source
        )
    else:
        rows = _call("sketch", word.lemma, of_pos=word.pos, in_source=source)
    filters = [_at_most("rank", (DIFFERENCE_TOP if other else SKETCH_TOP) if top is None else top)]
    if relation:
        filters.append(f"relation = {literal(relation)}")
    return (
        f"select *\nfrom {rows}\nwhere {' and '.join(filters)}\n"
        f"qualify {_at_most('dense_rank() over (order by slot_freq desc, slot)', slots)}\n"
        f"order by slot_freq desc, slot, {f'favours != {literal(word.lemma)}, ' if other else ''}rank"
    )


def examples(
    session: Session,
    typed: str,
    collocate: str | None = None,
    *,
    source: str | None = None,
    top: int = EXAMPLES_TOP,
) -> str:
    _check_source(session, source, "source_sentences")
    _at_most("top", top)
    word = _occurring(session, typed)
    partner: tuple[str | None, str | None] = (None, None)
    if collocate is not None:
        found = all_readings(session, collocate)
        # The link settles which part of speech is meant, unless the user has.
        partner = (
            found[0] if sum(other.lemma == found[0].lemma for other in found) == 1 else (found[0][0], None)
        )
    rows = _call(
        "examples", word.lemma, with_collocate=partner[0], of_pos=word.pos, with_pos=partner[1],
        in_source=source, top=top or None,
    )  # fmt: skip
    return f"select * {'' if collocate else 'exclude (slots) '}from {rows}"


def _occurring(session: Session, typed: str) -> Word:
    """The likeliest reading; or a word that is in some sentence, though in no triple."""
    try:
        return likeliest(session, typed)
    except WodisError:
        found = session.rows(
            f"select lemma, pos from sentence_index where lemma = {literal(typed)} order by pos limit 1"
        )
        if not found:
            raise
        return Word(*found[0])
