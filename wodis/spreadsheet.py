"""Keeps text from being run as a formula when a CSV file is opened in a spreadsheet."""

from wodis.engine.quoting import identifier
from wodis.engine.session import Session


def as_text_cells(session: Session, sql: str) -> str:
    """The same rows, with an apostrophe before each text that a spreadsheet would evaluate."""
    cells = [
        f"spreadsheet_text(#{position}) as {identifier(name)}" if type_ == "VARCHAR" else f"#{position}"
        for position, (name, type_, *_) in enumerate(session.rows(f"describe {sql}"), 1)
    ]
    return f"select {', '.join(cells)} from (\n{sql}\n)"
