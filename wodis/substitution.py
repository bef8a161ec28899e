"""Runs a substitution method on one sentence or on a stream of them."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import duckdb

from wodis.engine.compose import compose
from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.engine.staged import Stage
from wodis.errors import WodisError
from wodis.lookup import advice
from wodis.progress import note

if TYPE_CHECKING:
    from wodis.readers.files import Input

METHODS = ("blend", "wodis")
VECTORS = ("count", "relative", "normalized", "contrastive")
SENTENCES_AT_ONCE = 10_000
# Long sentences make a part smaller, so that memory stays bounded.
CHARACTERS_AT_ONCE = 2_500_000
# From here on, working out every wordnet target once beats working out the batch's own.
LARGE_BATCH = 2_000
INNER_COLUMNS = ["target", "pos", "problem"]


class Item(NamedTuple):
    id: str | int
    sentence: str
    target: str | None = None
    pos: str | None = None


@dataclass(frozen=True)
class Method:
    """How to answer. Giving `vectors` chooses the paper's method, which alone has them."""

    name: str = "blend"
    vectors: str = "normalized"
    top: int = 10
    explain: bool = False
    inflect: bool = True

    @classmethod
    def choose(cls, name: str | None, vectors: str | None, top: int = 10, explain: bool = False) -> "Method":
        if name not in (None, *METHODS):
            raise WodisError(f"The method is {' or '.join(METHODS)}, not {name!r}.")
        if vectors not in (None, *VECTORS):
            raise WodisError(f"The vectors are one of {', '.join(VECTORS)}, not {vectors!r}.")
        if vectors and name == "blend":
            raise WodisError("Only the method wodis has a choice of vectors. Use --method wodis.")
        if not isinstance(top, int) or top < 1:
            raise WodisError(f"The number of substitutes (--top) is a whole number from 1 up, not {top!r}.")
        return cls(name or ("wodis" if vectors else cls.name), vectors or cls.vectors, top, explain)

    def query(self, *, labelled: bool = False) -> str:
        """The rows of `answers` or `explanations`, in order; `labelled` puts the user's own ids on them."""
        rows = "explanations" if self.explain else "answers"
        order = f"order by {rows}.id, rank" + (", share desc, feature, context" if self.explain else "")
        if labelled:
            return f"select label as id, {rows}.* exclude (id) from {rows} join requests using (id) {order}"
        return f"select * from {rows} {order}"

    def bindings(self, *, with_profiles: bool = False) -> dict[str, str]:
        bindings = {
            "ranking": f"select * from {self.name}_ranking where rank <= {self.top}",
            "evidence": f"select * from {self.name}_evidence",
            "explained_scores": "select * from blend_scores semi join ranking using (id, substitute)",
            "representation": f"select {literal(self.vectors)} as representation_name",
        }
        if with_profiles:
            bindings["ready_profiles"] = "select * from asked_profiles"
        if not self.inflect:
            bindings["inflected_ranking"] = "select *, null as inflected, null as rewritten from ranking"
        return bindings


def _has_profiles(session: Session, method: Method) -> bool:
    """Only a large batch waits for `wordnet_profiles` to be built. Once it is there, any sentence gains."""
    return method.name == "wodis" and session.is_built("wordnet_profiles")


def one_sentence(
    session: Session, method: Method, sentence: str, target: str | None, pos: str | None
) -> duckdb.DuckDBPyConnection:
    """The rows of `answers`, or of `explanations`, for a process that will ask again."""
    bindings = method.bindings(with_profiles=_has_profiles(session, method))
    return session.staged(method.query(), "requests", (1, sentence, target, pos), bindings)


def answer_once(session: Session, method: Method, item: Item) -> None:
    """Fill the table `answered` for a lone sentence. It leaves the session tuned for small queries."""
    bindings = method.bindings(with_profiles=_has_profiles(session, method))
    query = Stage(session, session).filled(method.query(), "requests", item, bindings)
    session.execute(f"create or replace temp table answered as {query.steps.result.query}")


def refusal(session: Session, problem: str, target: str | None, pos: str | None) -> WodisError:
    """The error for a lone sentence with no answer."""
    if not problem.startswith("No substitute is known"):
        return WodisError(problem)
    if not session.rows("select 1 from known_words limit 1"):
        return WodisError(f"{problem} This warehouse is empty: see `wodis-sql load --help`.")
    return WodisError(problem + advice(session, f"{target}.{pos}"))


def shown_sql(method: Method, items: list[Item]) -> str:
    """SQL that gives the same rows in `wodis-sql sql`, with nothing else to create."""
    if len(items) == 1 and items[0].id == 1 and not method.explain:
        _, sentence, target, pos = items[0]
        named = {"method": method.name, "target": target, "pos": pos, "top": method.top}
        named |= {"vectors": method.vectors} if method.name == "wodis" else {}
        arguments = [f"{name} := {literal(value)}" for name, value in named.items() if value is not None]
        return f"select * from substitute({literal(sentence)}, {', '.join(arguments)})"
    bindings = method.bindings() | {"requests": item_rows(items)}
    return _answered(f"(\n{compose(method.query(labelled=True), bindings)}\n)")


class Batch:
    """Answers items part by part, and keeps account of those that it cannot answer."""

    def __init__(self, session: Session, method: Method, items: Iterable[Item]) -> None:
        self.session, self.method, self.items = session, method, items
        self.size = 0
        self.unanswered = 0

    def parts(self) -> Iterator[list[tuple[str | int, str]]]:
        """Fill the table `answered` with each part in turn, and yield the part's (id, problem) pairs."""
        for items in split(self.items):
            self.size += len(items)
            with_profiles = self.size >= LARGE_BATCH or _has_profiles(self.session, self.method)
            bindings = self.method.bindings(with_profiles=with_profiles)
            bindings["requests"] = "select * from batch"
            answers = compose(self.method.query(labelled=True), bindings)
            self.session.execute(f"create or replace temp table batch as {item_rows(items)}")
            self.session.execute(f"create or replace temp table answered as {answers}")
            problems = self.session.rows("select id, problem from answered where problem is not null")
            self.unanswered += len(problems)
            yield problems
            if self.size >= LARGE_BATCH:
                note(f"{self.size:,} sentences done")


def report(problems: list[tuple[str | int, str]]) -> None:
    if problems:
        note("\n".join(f"Sentence {label}: {problem}" for label, problem in problems))


def _answered(rows: str) -> str:
    return f"select * exclude ({', '.join(INNER_COLUMNS)}) from {rows} where problem is null"


ANSWERED = _answered("answered")
SEMDIS_LINES = """select
    target || '.' || pos || ' ' || id || ' :: ' || string_agg(substitute, ' ; ' order by rank) as answer_line
from (select *, row_number() over () - rank as item from answered)
where problem is null
group by item, id, target, pos
order by item"""


def item_rows(items: list[Item]) -> str:
    """The items as a query. `id` numbers them; `label` is the id that the user knows."""
    label_type = "bigint" if all(isinstance(item.id, int) for item in items) else "varchar"
    content = json.dumps(items, ensure_ascii=False)
    return f"""select number as id, item[1]::{label_type} as label, item[2] as sentence, item[3] as target,
    item[4] as pos
from unnest(from_json({literal(content)}, '[["varchar"]]')) with ordinality as items (item, number)"""


def split(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Parts that fit in memory. No items make one empty part, so that the result still has its columns."""
    part: list[Item] = []
    characters = 0
    for item in items:
        if len(part) == SENTENCES_AT_ONCE or characters >= CHARACTERS_AT_ONCE:
            yield part
            part, characters = [], 0
        part.append(item)
        characters += len(item.sentence)
    yield part


def read_batch(
    path: "str | os.PathLike[str] | Input", target: str | None = None, pos: str | None = None
) -> Iterator[Item]:
    """A file's items. `target` and `pos` stand in where an item has none of its own."""
    from wodis.readers.sentences import read_items

    for label, sentence, own_target, own_pos in read_items(path):
        yield Item(label, sentence, own_target or target, own_pos or pos)
