"""Runs a user's statements in turn, and prints the rows of those that give some."""

import itertools
import warnings
from collections.abc import Mapping

from wodis.cli import reports
from wodis.cli.output import Format, Output
from wodis.engine.quoting import literal
from wodis.explore.statements import Statement, tokens_of
from wodis.explore.workbench import Workbench
from wodis.progress import note


def run_script(session: Workbench, output: Output, statements: list[Statement]) -> None:
    """A table on stdout shows every result. A file, or any other format, holds one: the last."""
    giving = [statement for statement in statements if statement.gives_rows]
    shown = giving if output.format == Format.table and output.file is None else giving[-1:]
    if len(shown) < len(giving):
        note(f"{len(giving)} statements give rows; writing those of the last.")
    for statement in statements:
        sql = session.ready(statement)
        if not any(statement is other for other in shown):
            session.execute(sql).fetchall()
            continue
        if statement is not shown[0]:
            print()
        if statement.is_query:
            output.emit(session, sql)
        elif statement.type == "EXPLAIN" and output.format == Format.table:
            reports.show(output, (plan for _, plan in session.rows(sql)))
        else:
            # Only a query can go inside `copy`, which writes the formats.
            with warnings.catch_warnings(action="ignore"):  # DuckDB warns that it copies these few rows.
                session.connection.register("statement_result", session.execute(sql).to_arrow_table())
            output.emit(session, "select * from statement_result")
            session.connection.unregister("statement_result")


def runnable(statement: Statement, parameters: Mapping[str, str]) -> str:
    """The statement for --show-sql, with each parameter's value in its place."""
    given = {name.lower(): value for name, value in parameters.items()}
    sql = statement.sql.encode()
    for sign, name in reversed(list(itertools.pairwise(tokens_of(statement.sql)))):
        if sign.text == "$" and name.value in given:
            stop = sign.stop + len(name.text.encode())
            sql = sql[: sign.stop - 1] + literal(given[name.value]).encode() + sql[stop:]
    return f"{sql.decode()};"
