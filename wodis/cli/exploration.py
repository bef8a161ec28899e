"""The corpus tools: senses, spec, neighbours, sketch and examples."""

from typing import Annotated

import typer

from wodis.cli import reports
from wodis.cli.options import query_command
from wodis.cli.output import Format, Output
from wodis.engine.session import Session
from wodis.explore import queries
from wodis.explore.rows import Row, records
from wodis.progress import note

DISTINCTIVE_CONTEXTS = 6

app = typer.Typer()

_WORD_HELP = "A lemma (avocat), one with its part of speech (avocat.n), or an inflected form."
WordArgument = Annotated[str, typer.Argument(metavar="WORD", help=_WORD_HELP)]
SourceOption = Annotated[str | None, typer.Option(metavar="NAME", help="Use this source alone.")]


def _wants_rows(output: Output) -> bool:
    return output.show_sql or output.format != Format.table


def _rows_to_lay_out(session: Session, output: Output, sql: str, if_none: str) -> list[Row]:
    """The rows for a report. In any other format, they are written here and none is returned."""
    if _wants_rows(output):
        output.emit(session, sql)
        return []
    rows = records(session.execute(sql))
    if not rows:
        note(if_none)
    return rows


def _no_senses(word: object) -> str:
    return f"{word} has no sense: the wordnet offers no candidate, and the corpus no neighbour."


@app.command()
@query_command
def senses(session: Session, output: Output, word: WordArgument) -> None:
    """List a word's senses: their candidates, and what merging and expansion did.

    Example: wodis-sql senses avocat
    """
    sql = queries.senses(queries.all_readings(session, word))
    if rows := _rows_to_lay_out(session, output, sql, _no_senses(word)):
        reports.show(output, reports.senses(rows))


@app.command()
@query_command
def spec(
    session: Session,
    output: Output,
    word: Annotated[str | None, typer.Argument(metavar="[WORD]", help=_WORD_HELP)] = None,
    synset: Annotated[
        str | None, typer.Option(metavar="ID", help="Show this synset instead of a word.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, help="Contexts for each sense; 0 for all.")] = queries.SPEC_TOP,
) -> None:
    """Show the contexts most specific to each sense of a word, or to one synset.

    Beside each context are the words that gave its spec. "set apart" lists the contexts that are
    strong in this sense and weak in the word's others.

    Example: wodis-sql spec avocat.n
    """
    if _wants_rows(output) or (word is None) == (synset is None):
        return output.emit(session, queries.spec(session, word, synset, top))
    if synset is not None:
        synset, label = queries.find_synset(session, synset)
        words = records(session.execute(queries.synset_words(synset)))
        contexts = records(session.execute(queries.synset_spec(synset, top)))
        return reports.show(output, reports.synset_spec(synset, label, words, contexts))
    target = queries.likeliest(session, str(word))
    if found := _rows_to_lay_out(session, output, queries.senses([target]), _no_senses(target)):
        contexts = records(session.execute(queries.sense_spec(target, top, distinctive=DISTINCTIVE_CONTEXTS)))
        reports.show(output, reports.sense_spec(found, contexts, top, DISTINCTIVE_CONTEXTS))


@app.command()
@query_command
def neighbours(
    session: Session,
    output: Output,
    word: WordArgument,
    top: Annotated[
        int, typer.Option(min=0, help="Neighbours; 0 for as many as the setting `neighbours`.")
    ] = 0,
    contexts: Annotated[
        int, typer.Option(min=0, help="Shared contexts for each; 0 for all.")
    ] = queries.SHARED_CONTEXTS,
) -> None:
    """List the words used most like a word, with the shared contexts that count most.

    Example: wodis-sql neighbours fleuve
    """
    target = queries.likeliest(session, word)
    sql = queries.neighbours(target, top, contexts)
    if rows := _rows_to_lay_out(
        session, output, sql, f"The corpus has too little of {target} to find neighbours."
    ):
        reports.show(output, reports.neighbours(rows))


@app.command()
@query_command
def sketch(
    session: Session,
    output: Output,
    word: WordArgument,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="A word to compare it with.")] = None,
    source: SourceOption = None,
    relation: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this relation, such as objet or de.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(min=0, help="Collocates for each slot; 0 for all. Default: 8, or 4 a word.")
    ] = None,
    slots: Annotated[
        int, typer.Option(min=0, help="How many slots, most frequent first; 0 for all.")
    ] = queries.SKETCH_SLOTS,
) -> None:
    """Show a word's collocates by relation, or what sets two words apart.

    In a slot such as `~ objet de …`, `~` is the word and `…` its collocate. Collocates go by logDice,
    and in a comparison by keyness. `wodis-sql views sketches` and `wodis-sql views sketch_difference`
    give the formulas.

    Example: wodis-sql sketch fleuve rivière
    """
    one, two = queries.word_pair(session, word, other)
    sql = queries.sketch(session, one, two, source=source, relation=relation, top=top, slots=slots)
    nothing = f"{source or 'The corpus'} has no {relation or 'link'} for {one}" + (
        f" or {two}." if two else "."
    )
    if rows := _rows_to_lay_out(session, output, sql, nothing):
        reports.show(output, reports.difference(rows, str(one), str(two)) if two else reports.sketch(rows))


@app.command()
@query_command
def examples(
    session: Session,
    output: Output,
    word: WordArgument,
    collocate: Annotated[
        str | None, typer.Argument(metavar="[COLLOCATE]", help="Only where it is linked to this word.")
    ] = None,
    source: SourceOption = None,
    top: Annotated[int, typer.Option(min=0, help="Occurrences; 0 for all.")] = queries.EXAMPLES_TOP,
) -> None:
    """Show a word in context, with the file and line of each sentence.

    It needs a corpus loaded with `load text` or `load conllu`: the starter has no sentences.
    Other formats than the table give whole sentences.

    Example: wodis-sql examples fleuve large --warehouse mine
    """
    sql = queries.examples(session, word, collocate, source=source, top=top)
    nothing = f"No sentence links {word} to {collocate}." if collocate else f"No sentence holds {word}."
    if rows := _rows_to_lay_out(session, output, sql, nothing):
        reports.show(output, reports.concordance(rows))
        if len(rows) == top:
            note(f"These are the first {top}. Add --top 0 for all.")
