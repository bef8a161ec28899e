"""Puts gold, answers and mapping where the SQL of `sql/evaluation/` can score them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wodis.engine.compose import compose
from wodis.engine.models import all_models
from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.paths import PathLike
from wodis.progress import note
from wodis.substitution import Batch, Item, Method, read_batch, report

EVERY_CANDIDATE = 100_000
# Groups and columns past these need a method's candidates, which an answer file does not show.
LAST_PLAIN_SECTION = 3
GIVEN_GOLD = {"gold": "select * from given_gold"}
ANALYSIS_COLUMNS = "reach, uninformed, no_candidate, misranked"


def evaluation_query(
    session: Session,
    answers: PathLike,
    gold: PathLike,
    mapping: PathLike | None = None,
    method: str | None = None,
    vectors: str | None = None,
) -> str:
    """The query for a report on an answer file, or on what a method answers for a file of sentences."""
    from wodis.readers import semdis
    from wodis.readers.files import one_file

    fill_given(session, "gold", semdis.read_gold(gold))
    fill_given(session, "answer_mapping", semdis.read_mapping(mapping) if mapping else [])
    with one_file(answers) as file:
        if semdis.holds_answers(file):
            if method or vectors:
                raise WodisError(
                    f"{answers} holds answers already. To run a method, give the sentences instead."
                )
            fill_given(session, "submitted", [(*row, None, None) for row in semdis.read_answers(file)])
            rows = f"* exclude (section, {ANALYSIS_COLUMNS}) from evaluation"
            rows += f" where section <= {LAST_PLAIN_SECTION}"
        else:
            _run(session, Method.choose(method, vectors, EVERY_CANDIDATE), read_batch(file))
            rows = "* exclude (section) from evaluation"
    _check_overlap(session, answers, gold)
    inputs = {name: f"select * from given_{name}" for name in ("gold", "answer_mapping", "submitted")}
    return compose(f'select {rows} order by section, "group"', inputs)


def fill_given(session: Session, model: str, rows: Iterable[Sequence[object]]) -> None:
    """Make a temporary table with the columns of an input model."""
    session.execute(f"create or replace temp table given_{model} as {all_models()[model].body}")
    width = len(session.rows(f"describe given_{model}"))
    cells = ", ".join(f"cells[{index + 1}]" for index in range(width))
    content = f"""unnest(from_json({literal(json.dumps(list(rows)))}, '[["varchar"]]'))"""
    session.execute(f"insert into given_{model} select {cells} from {content} as given (cells)")


def _run(session: Session, method: Method, items: Iterable[Item]) -> None:
    """Submit all of a method's candidates, under the gold's own name for each item."""
    fill_given(session, "submitted", [])
    for problems in Batch(session, replace(method, inflect=False), distinct_items(items)).parts():
        report(problems)
        answers = """
            select named.target, named.pos, named.id, rank, substitute, origin, informed
            from answered
            inner join gold_items as named on is_gold_item(answered.id, answered.target, named)
            where problem is null"""
        session.execute(f"insert into given_submitted {compose(answers, GIVEN_GOLD)}")


def distinct_items(items: Iterable[Item]) -> list[Item]:
    """The items, once it is sure that the gold can tell them apart."""
    items = list(items)
    named = Counter((item.id, item.target) for item in items)
    if repeated := [label for (label, _), count in named.items() if count > 1]:
        raise WodisError(
            f"Several sentences have the id {repeated[0]}. Give each the id that it has in the gold."
        )
    return items


def _check_overlap(session: Session, answers: PathLike, gold: PathLike) -> None:
    items, missing = session.rows("""
        select count(*), count(*) - count(answered_items.id)
        from (select distinct target, pos, id from given_gold)
        left join (select distinct target, pos, id from given_submitted) as answered_items
            using (target, pos, id)
    """)[0]
    if missing == items:
        raise WodisError(
            f"{answers} answers no item of {gold}. Check that the two use the same targets and ids."
        )
    if missing:
        note(f"{missing:,} of {items:,} gold items have no answer, and count as 0.")
