"""What the warehouse offers: its public views and macros, and their columns."""

import re

import duckdb

from wodis.engine.models import Model, all_models, column_comment
from wodis.engine.quoting import identifier, literal


def public_models() -> list[Model]:
    """The views, the table macros, and the one input that users fill."""
    models = all_models().values()
    return sorted(
        (model for model in models if model.kind in ("view", "macro") or model.name == "queries"),
        key=lambda model: model.name,
    )


def sample_query(model: Model) -> str:
    """A query with the model's columns."""
    if model.kind != "macro":
        return f"select * from {model.name}"
    required = [part for part in re.findall(r"[^(),]+", model.parameters) if ":=" not in part]
    return f"select * from {model.name}({', '.join(['null::varchar'] * len(required))})"


def columns_of(connection: duckdb.DuckDBPyConnection, model: Model) -> list[tuple[str, str, str | None]]:
    """The name, type and comment of each column of a model that exists on this connection."""
    described = connection.execute(f"describe {sample_query(model)}").fetchall()
    return [(name, type_.lower(), column_comment(model, name)) for name, type_, *_ in described]


def add_comments(connection: duckdb.DuckDBPyConnection, model: Model, what: str | None = None) -> None:
    """Put a model's comments where any client finds them. `what` it is there, if not what its kind says."""
    what = what or {"macro": "macro table", "function": "macro", "input": "table"}.get(model.kind, "view")
    connection.execute(f"comment on {what} {model.name} is {literal(model.comment)}")
    if what in ("view", "table"):
        for name, _, comment in columns_of(connection, model):
            if comment:
                connection.execute(f"comment on column {model.name}.{identifier(name)} is {literal(comment)}")
