"""Builds derived tables ahead of their first use."""

from wodis.engine.models import all_models
from wodis.engine.quoting import values
from wodis.engine.session import Session


def stored_models() -> list[str]:
    return [name for name, model in all_models().items() if model.stored]


def build_all(session: Session) -> str:
    """Build what is not built yet. Returns a query with one row per derived table."""
    session.require(*stored_models())
    rows = [
        (name, session.rows(f"select count(*) from {name}")[0][0], session.derived_file(name).stat().st_size)
        for name in stored_models()
    ]
    return values({"name": "varchar", "rows": "bigint", "bytes": "bigint"}, rows)
