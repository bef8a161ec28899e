import sys
from typing import Annotated

import typer

from wodis.cli.options import query_command
from wodis.cli.output import Output
from wodis.engine.session import Session

app = typer.Typer()


@app.command()
@query_command
def sql(session: Session, output: Output, query: Annotated[str, typer.Argument()] = "-") -> None:
    """Run SQL on the warehouse."""
    *before, last = session.connection.extract_statements(sys.stdin.read() if query == "-" else query)
    for statement in before:
        session.execute(statement.query)
    output.emit(session, last.query.strip().rstrip(";"))
