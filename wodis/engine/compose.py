"""Chains models into one statement, so that one word and ten thousand sentences share their SQL.

A view reads stored tables. To run it on other rows, *bind* a name to a query: every model
downstream of that name is then written out as a CTE, in order, and reads the bound rows.
"""

from collections.abc import Iterable, Mapping
from functools import cache

from wodis.engine.models import Model, all_models, models_used_by, parents


def _is_inlinable(model: Model) -> bool:
    return model.kind in ("view", "step") and not model.stored


def _upstream(sql: str, bindings: dict[str, str]) -> dict[str, tuple[str, ...]]:
    """Each model that the statement reaches, parents first, with what it reads."""
    reached: dict[str, tuple[str, ...]] = {}

    def visit(name: str) -> None:
        if name in reached:
            return
        if name in bindings:
            reads = models_used_by(bindings[name])
        else:
            reads = parents(name) if _is_inlinable(all_models()[name]) else ()
        for parent in reads:
            visit(parent)
        reached[name] = reads

    for name in models_used_by(sql):
        visit(name)
    return reached


def _resolve(sql: str, bindings: Mapping[str, str]) -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    """What the statement reaches (see `_upstream`), and the bindings with those that its models declare."""
    models, bound = all_models(), dict(bindings)
    while True:
        reached = _upstream(sql, bound)
        # The outermost first: its bindings may cut off a model that has others.
        declaring = (
            models[user].bindings
            for user in reversed(reached)
            if user not in bound and _is_inlinable(models[user]) and models[user].bindings.keys() - bound
        )
        if not (declared := next(declaring, None)):
            return reached, bound
        bound = declared | bound


def steps(sql: str, bindings: Mapping[str, str]) -> dict[str, str]:
    """The query of each model whose rows depend on a binding or an input, parents first."""
    return _varying(*_resolve(sql, bindings))


def _varying(reached: dict[str, tuple[str, ...]], bound: dict[str, str]) -> dict[str, str]:
    models = all_models()
    varying: set[str] = set()
    for name, reads in reached.items():
        if name in bound or models[name].kind == "input" or varying.intersection(reads):
            varying.add(name)
    return {
        name: bound.get(name, models[name].body)
        for name in reached
        if name in varying and (name in bound or models[name].kind != "input")
    }


def with_ctes(sql: str, ctes: Iterable[tuple[str, str, str]]) -> str:
    """The statement under these (name, hint, query) CTEs."""
    written = [f"{name} as {hint} (\n{body}\n)" for name, hint, body in ctes]
    if not written:
        return sql
    # A statement with CTEs of its own goes into a subquery, whose row order DuckDB keeps.
    last = f"select * from (\n{sql}\n)" if sql.lstrip().startswith("with") else sql
    return "with " + ",\n\n".join(written) + "\n\n" + last


def compose(sql: str, bindings: Mapping[str, str] | None = None, *, is_view: bool = False) -> str:
    """The statement with the CTEs that it needs. These bindings outrank the models' own `@bind`."""
    models = all_models()
    reached, bound = _resolve(sql, bindings or {})
    # A view over all words is read through a filter, which would stop at a materialised CTE.
    awaits_filter = is_view and not any(models[name].kind == "input" for name in reached)
    return with_ctes(
        sql,
        (
            (name, "not materialized" if awaits_filter else models[name].cte_hint, body)
            for name, body in _varying(reached, bound).items()
        ),
    )


@cache
def definition(name: str) -> str:
    """The whole query behind a view, a stored table or a table macro."""
    model = all_models()[name]
    return compose(model.body, model.bindings, is_view=_is_inlinable(model))
