"""Chains models into one statement, so that one word and ten thousand sentences share their SQL.

A view reads stored tables. To run it on other rows, *bind* a name to a query: every model
downstream of that name is then written out as a CTE, in order, and reads the bound rows.
"""

from collections.abc import Mapping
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


def compose(sql: str, bindings: Mapping[str, str] | None = None, *, is_view: bool = False) -> str:
    """The statement with the CTEs that it needs. These bindings outrank the models' own `@bind`."""
    models, bound = all_models(), dict(bindings or {})
    while True:
        reached = _upstream(sql, bound)
        declared = {
            name: query
            for user in reached
            if user not in bound and _is_inlinable(models[user])
            for name, query in models[user].bindings.items()
            if name not in bound
        }
        if not declared:
            break
        bound |= declared

    # A view over all words is read through a filter, which would stop at a materialised CTE.
    awaits_filter = is_view and not any(models[name].kind == "input" for name in reached)
    varying: set[str] = set()
    ctes = []
    for name, reads in reached.items():
        if name in bound or models[name].kind == "input" or varying.intersection(reads):
            varying.add(name)
            if name in bound or models[name].kind != "input":
                body = bound.get(name, models[name].body)
                hint = "not materialized" if awaits_filter else models[name].cte_hint
                ctes.append(f"{name} as {hint} (\n{body}\n)")
    if not ctes:
        return sql
    # A statement with CTEs of its own goes into a subquery, whose row order DuckDB keeps.
    last = f"select * from (\n{sql}\n)" if sql.lstrip().startswith("with") else sql
    return "with " + ",\n\n".join(ctes) + "\n\n" + last


@cache
def definition(name: str) -> str:
    """The whole query behind a view, a stored table or a table macro."""
    model = all_models()[name]
    return compose(model.body, model.bindings, is_view=_is_inlinable(model))
