"""The commands `load` and `unload`."""

from pathlib import Path
from typing import Annotated

import typer

from wodis.cli.options import command
from wodis.engine.session import Session

app = typer.Typer()
load = typer.Typer(
    name="load",
    help="Add files to a warehouse. A file that is there already is skipped; a faulty one changes nothing.",
    no_args_is_help=True,
)
app.add_typer(load)

Files = Annotated[
    list[Path],
    typer.Argument(metavar="FILE...", help="Files, plain or compressed, folders or archives; - is stdin."),
]
SourceOption = Annotated[
    str | None,
    typer.Option(
        "--source", metavar="NAME", help="The source to add them to. Default: the first file's name."
    ),
]
LicenceOption = Annotated[
    str | None, typer.Option("--licence", "--license", metavar="TEXT", help="Their licence, for `info`.")
]
CreditOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Who made them, for `info`.")]
ReplaceOption = Annotated[bool, typer.Option("--replace", help="Drop what the source held before.")]
SentencesOption = Annotated[
    bool, typer.Option("--sentences/--no-sentences", help="Keep the sentences, for `examples`.")
]
ClusterOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler; its scheduler file will do too."),
]


@load.command()
@command
def triples(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
) -> None:
    """Load counted dependency triples.

    Reads lines such as `cabinet_nc de avocat_nc 131`, split by tabs, or a table (CSV, TSV, JSON Lines,
    Parquet) with the columns head, head_pos, relation, dependent, dependent_pos and freq.

    Example: wodis-sql load triples counts.tsv.gz --warehouse my-warehouse
    """
    from wodis.loading.sources import Label
    from wodis.loading.triples import load_triples

    load_triples(session, files, Label(source, licence, credit, replace))


@load.command()
@command
def conllu(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
    sentences: SentencesOption = True,
    cluster: ClusterOption = None,
) -> None:
    """Count the triples of parsed text: CoNLL-U with Universal Dependencies or French Treebank labels.

    An interrupted load resumes when it is run again.

    Example: wodis-sql load conllu fr_gsd-ud-dev.conllu --source gsd --warehouse my-warehouse
    """
    from wodis.loading.conllu import load_conllu
    from wodis.loading.sources import Label

    load_conllu(session, files, Label(source, licence, credit, replace), sentences=sentences, cluster=cluster)


@load.command()
@command
def wordnet(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
    language: Annotated[str, typer.Option(metavar="CODE", help="The language whose words to take.")] = "fr",
    glosses: Annotated[bool, typer.Option("--glosses/--no-glosses", help="Keep the definitions.")] = True,
) -> None:
    """Load a wordnet's synsets, words and relations.

    Reads WOLF and WoNeF XML, WN-LMF, and OMW's .tab files with Princeton's data.* files for the relations.

    Example: wodis-sql load wordnet wolf-1.0b4.xml.bz2 --source wolf --replace --warehouse my-warehouse
    """
    from wodis.loading.sources import Label
    from wodis.loading.wordnet import load_wordnet

    load_wordnet(session, files, Label(source, licence, credit, replace), language=language, glosses=glosses)


@load.command()
@command
def thesaurus(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
) -> None:
    """Load synonyms, which the default method offers from then on.

    Reads MyThes .dat files, JeuxDeMots's `word ; synonym ; weight` lines, and lists of two columns.

    Example: wodis-sql load thesaurus my-synonyms.csv --warehouse my-warehouse
    """
    from wodis.loading.sources import Label
    from wodis.loading.thesaurus import load_thesaurus

    load_thesaurus(session, files, Label(source, licence, credit, replace))


@load.command()
@command
def translations(
    session: Session,
    files: Files,
    source: SourceOption = None,
    licence: LicenceOption = None,
    credit: CreditOption = None,
    replace: ReplaceOption = False,
) -> None:
    """Load bilingual dictionaries: French words with a translation in common become substitutes.

    Reads FreeDict+WikDict .dict.dz files. Give both directions of a language at once.

    Example: wodis-sql load translations freedict-fra-deu.dict.dz --warehouse my-warehouse
    """
    from wodis.loading.sources import Label
    from wodis.loading.translations import load_translations

    load_translations(session, files, Label(source, licence, credit, replace))


@app.command()
@command
def unload(
    session: Session, source: Annotated[str, typer.Argument(help="A name that `info` lists.")]
) -> None:
    """Remove a source and all that was counted from it.

    Example: wodis-sql unload wiktionary --warehouse my-warehouse
    """
    from wodis.loading import sources

    sources.unload(session, source)
