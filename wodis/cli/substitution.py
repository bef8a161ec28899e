"""The commands `substitute`, `evaluate` and `fit`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from wodis.cli.options import command, query_command
from wodis.cli.output import Format, Output
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.evaluation import evaluation_query
from wodis.progress import note
from wodis.substitution import (
    ANSWERED,
    METHODS,
    SEMDIS_LINES,
    VECTORS,
    Batch,
    Item,
    Method,
    answer_once,
    read_batch,
    refusal,
    report,
    shown_sql,
    split,
)

app = typer.Typer()

MethodOption = Annotated[
    str | None,
    typer.Option(metavar="|".join(METHODS), help="blend, the default, or wodis, the method of the paper."),
]
GoldArgument = Annotated[Path, typer.Argument(help="Lines such as `affection.n 8 :: maladie 7; mal 3;`.")]
VectorsOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"For the method wodis: {', '.join(VECTORS)}. Default: normalized."),
]


@app.command()
@query_command
def substitute(
    session: Session,
    output: Output,
    sentence: Annotated[
        str | None, typer.Argument(help="A sentence, with the word to replace in [brackets].")
    ] = None,
    target: Annotated[
        str | None,
        typer.Option("--target", "-t", metavar="WORD", help="The word to replace, instead of brackets."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--input", "-i", metavar="FILE", help="SemDis XML, a table, or a sentence a line; - is stdin."
        ),
    ] = None,
    pos: Annotated[str | None, typer.Option(metavar="n|v|a|r", help="The target's part of speech.")] = None,
    top: Annotated[int, typer.Option(help="Substitutes for each sentence.")] = 10,
    method: MethodOption = None,
    vectors: VectorsOption = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the parts of each score.")] = False,
) -> None:
    """Find words that could replace a word in a sentence.

    A batch goes on past a sentence that it cannot answer, and reports it on stderr.

    Example: wodis-sql substitute "La police a [arrêté] le suspect."
    """
    chosen = Method.choose(method, vectors, top, explain)
    if (sentence is None) == (file is None):
        raise WodisError(
            'Give one sentence in quotes, such as "Il a [arrêté] de fumer.", or else --input FILE.'
        )
    if sentence and not target and re.fullmatch(r"-|[^\s\[]+\.\w{2,7}", sentence):
        raise WodisError(f"To read sentences from a file, write --input {sentence}")
    if explain and output.format == Format.semdis:
        raise WodisError("--format semdis has no room for --explain. Choose another format.")
    items = read_batch(file, target, pos) if file else [Item(1, sentence or "", target, pos)]
    rows = SEMDIS_LINES if output.format == Format.semdis else ANSWERED
    if output.show_sql:
        output.emit_parts(session, (shown_sql(chosen, part) for part in split(items)))
    elif file:
        output.emit_parts(session, _each_part(Batch(session, chosen, items), rows), hide=["inflected"])
    else:
        _answer_one(session, chosen, *items)
        output.emit(session, rows, hide=["id", "inflected", "informed"])


def _answer_one(session: Session, method: Method, item: Item) -> None:
    answer_once(session, method, item)
    if problems := session.rows("select problem, target, pos from answered where problem is not null"):
        raise refusal(session, *problems[0])
    if not method.explain and not session.rows("select 1 from answered where informed"):
        note("Uninformed: no word of the sentence bears on this ranking.")


def _each_part(batch: Batch, rows: str) -> Iterator[str]:
    for problems in batch.parts():
        report(problems)
        yield rows
    if batch.unanswered:
        summary = f"{batch.unanswered:,} of {batch.size:,} sentences got no answer."
        if batch.unanswered == batch.size:
            raise WodisError(summary)
        note(summary)


@app.command()
@command
def evaluate(
    session: Session,
    output: Output,
    answers: Annotated[
        Path, typer.Argument(help="A SemDis answer file, or the sentences to run a method on.")
    ],
    gold: GoldArgument,
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="SemDis's rewrites of answers to the gold's spelling.")
    ] = None,
    method: MethodOption = None,
    vectors: VectorsOption = None,
) -> None:
    """Score answers against a gold standard: best and oot, with 95% intervals.

    Given sentences, it runs a method on them and adds the error analysis of the paper.

    Example: wodis-sql evaluate sentences.xml gold.txt --mapping mapping.txt --method wodis
    """
    output.emit(session, evaluation_query(session, answers, gold, mapping, method, vectors))


@app.command()
@command
def fit(
    session: Session,
    output: Output,
    sentences: Annotated[
        Path, typer.Argument(help="SemDis XML, or a table with the columns id and sentence.")
    ],
    gold: GoldArgument,
) -> None:
    """Learn the weights of the default method, and keep them in the warehouse's settings.

    Few sentences move the weights little. `wodis-sql settings --reset` brings back the defaults.

    Example: wodis-sql fit sentences.xml gold.txt --warehouse my-warehouse
    """
    from wodis.blend.fitting import fit_weights

    output.emit(session, fit_weights(session, sentences, gold))
