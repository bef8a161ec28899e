"""A panel is one query's answer. The pages draw it; /api/NAME gives it as JSON, CSV or SQL."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from wodis import substitution
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore import queries
from wodis.explore.rows import Row, records

MOST_ROWS = 10_000
Arguments = Mapping[str, str]


@dataclass(frozen=True)
class Panel:
    name: str
    arguments: Arguments
    sql: str
    rows: list[Row]

    def url(self, format_: str) -> str:
        return f"/api/{self.name}?{urlencode({**self.arguments, 'format': format_})}"


def _required(given: Arguments, name: str) -> str:
    if not given.get(name, "").strip():
        raise WodisError(f"Give a {name}.")
    return given[name]


def _count(given: Arguments, name: str, default: int) -> int:
    text = given.get(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > MOST_ROWS:
        raise WodisError(f"{name} takes a whole number up to {MOST_ROWS}.")
    return int(text)


def _word(session: Session, given: Arguments, name: str = "word") -> queries.Word:
    return queries.all_readings(session, _required(given, name))[0]


def _synset(session: Session, given: Arguments) -> str:
    return queries.find_synset(session, _required(given, "synset"))[0]


def _sketch(session: Session, given: Arguments) -> str:
    return queries.sketch(
        session,
        *queries.word_pair(session, _required(given, "word"), given.get("other") or None),
        source=given.get("source") or None,
        relation=given.get("relation"),
        top=_count(given, "top", 0) if given.get("top") else None,
        slots=_count(given, "slots", queries.SKETCH_SLOTS),
    )


def _examples(session: Session, given: Arguments) -> str:
    return queries.examples(
        session,
        _required(given, "word"),
        given.get("collocate") or None,
        source=given.get("source") or None,
        top=_count(given, "top", queries.EXAMPLES_TOP) or MOST_ROWS,
    )


QUERIES: dict[str, Callable[[Session, Arguments], str]] = {
    "senses": lambda session, given: queries.senses(queries.all_readings(session, _required(given, "word"))),
    "spec": lambda session, given: queries.spec(
        session, given.get("word"), given.get("synset"), _count(given, "top", queries.SPEC_TOP)
    ),
    "heatmap": lambda session, given: queries.heat_map(_word(session, given), _count(given, "top", 3) or 1),
    "neighbours": lambda session, given: queries.neighbours(_word(session, given), _count(given, "top", 0)),
    "sketch": _sketch,
    "examples": _examples,
    "synset_words": lambda session, given: queries.synset_words(_synset(session, given)),
    "synset_relations": lambda session, given: queries.synset_relations(_synset(session, given)),
}
NAMES = ("substitute", "evidence", *QUERIES)


def panel(session: Session, name: str, given: Arguments) -> Panel:
    if name in QUERIES:
        sql = QUERIES[name](session, given)
        return Panel(name, given, sql, records(session.execute(sql)))
    method = substitution.Method.choose(
        given.get("method") or None,
        given.get("vectors") or None,
        _count(given, "top", 10),
        name == "evidence",
    )
    item = substitution.Item(
        1, _required(given, "sentence"), given.get("target") or None, given.get("pos") or None
    )
    rows = records(substitution.one_sentence(session, method, *item[1:]))
    if rows and rows[0]["problem"]:
        raise substitution.refusal(session, rows[0]["problem"], rows[0]["target"], rows[0]["pos"])
    public = [
        {key: value for key, value in row.items() if key not in substitution.INNER_COLUMNS} for row in rows
    ]
    return Panel(name, given, substitution.shown_sql(method, [item]), public)


def warm_up(session: Session) -> None:
    """Build and plan before the first visitor comes."""
    session.require("readings", "senses", "sense_contexts", "shared_contexts", "sketch", "examples")
    for _ in range(2):  # A staged query is prepared on its second run.
        panel(session, "substitute", {"sentence": "La police a [arrêté] le suspect."})
