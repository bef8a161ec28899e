"""`load wordnet`."""

import graphlib
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.loading.sources import Addition, Label, adding
from wodis.loading.staging import Stage, staging
from wodis.paths import PathLike
from wodis.progress import note
from wodis.readers.debris import clean_words
from wodis.readers.wordnets import Wordnet, read_wordnet

_FILES = r"\.(xml|tab)$|(^|/)data\.(noun|verb|adj|adv)$"
# Two editions of WordNet share some ids, but never nearly all.
LARGEST_MISMATCH = 0.02
# Ids hardly repeat, so a dictionary only adds to them: this way the files are 40% smaller.
_COMPACT = (
    "format parquet, parquet_version v2, compression zstd, compression_level 17, dictionary_size_limit 0,"
    " row_group_size 1000000"
)
_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


def load_wordnet(
    session: Session, paths: Sequence[PathLike], label: Label, *, language: str = "fr", glosses: bool = True
) -> None:
    options = {} if language == "fr" else {"language": language}
    with (
        adding(session, "wordnet", paths, label, wanted=_FILES, options=options, together=True) as addition,
        staging(session, addition.files) as stage,
    ):
        if not addition.files:
            return
        tally = _read(addition, stage, language)
        replaced = literal(addition.source.name if label.replace else "")
        stage.bindings["replaced_source"] = f"select {replaced} as replaced"
        stage.keep("wordnet_ids", "named_synsets", "named_words", "named_links")
        _refuse_mismatch(stage)
        stage.refuse_faults("wordnet_faults")
        _refuse_cycle(stage)
        synsets = "*" if glosses else "* replace (null as gloss)"
        for table, columns in {"synsets": synsets, "synset_words": "*", "synset_relations": "*"}.items():
            addition.write(f"source_{table}", stage.query(f"select {columns} from loaded_{table}"), _COMPACT)
        [(tally["links to synsets that are not loaded"],)] = stage.rows("select count(*) from outside_links")
        for what, number in tally.items():
            addition.count(what, number)
        if not stage.rows("select 1 from hypernym_edges limit 1"):
            note("There are no hypernyms yet. For an OMW file, load WordNet 3.0's data.noun and the like.")


def _read(addition: Addition, stage: Stage, language: str) -> Counter[str]:
    tally: Counter[str] = Counter()
    licences: dict[str, None] = {}
    credits: dict[str, None] = {}
    for file in addition.files:
        wordnet = read_wordnet(file)
        stage.insert_rows("wordnet_synsets", file, wordnet.synsets)
        stage.insert_rows("wordnet_words", file, _words(wordnet, language, tally))
        stage.insert_rows("wordnet_links", file, wordnet.links)
        licences[wordnet.licence] = credits[wordnet.credit] = None
    addition.source.licence = addition.source.licence or "; ".join(filter(None, licences))
    addition.source.credit = addition.source.credit or "; ".join(filter(None, credits))
    return tally


def _words(wordnet: Wordnet, language: str, tally: Counter[str]) -> Iterator[tuple[int, int, str, bool, str]]:
    """English words only label synsets. A language goes by its first two letters, as in `fra` or `fr-FR`."""
    for position, (line, synset, own_language, written) in enumerate(wordnet.words):
        code = own_language[:2].lower()
        if code in ("", language[:2].lower()):
            words = clean_words(written)
            if words != [written]:
                tally[f"words with wiki debris, {'cleaned' if words else 'left out'}"] += 1
            yield from ((line, position, synset, False, word) for word in words)
        elif code == "en":
            yield line, position, synset, True, written
        else:
            tally[f"words left out, which need --language {own_language}"] += 1


def _refuse_mismatch(stage: Stage) -> None:
    query = (
        f"select * from wordnet_mismatch where missing > {LARGEST_MISMATCH} * synsets order by missing desc"
    )
    for pos, synsets, missing, example, file, line in stage.rows(query):
        cause = (
            f"{missing:,} of the {synsets:,} {_PARTS[pos]} synsets that have words, such as {example}, are "
            "unknown to the files that give the relations, so the two do not use the same ids. WOLF needs "
            "Princeton's own WordNet 3.0, as in NLTK's `wordnet`: Debian's wordnet-base and WordNet 3.1 have "
            "other offsets."
        )
        raise WodisError(cause) if file is None else stage.files[file].error(line, cause)


def _refuse_cycle(stage: Stage) -> None:
    sorter: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    places = {}
    for synset, hypernym, file, line in stage.rows("select * from hypernym_edges order by all"):
        sorter.add(synset, hypernym)
        if file is not None:
            places[synset, hypernym] = file, line
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        file, line = min(
            (places[edge] for edge in itertools.pairwise(cycle) if edge in places), default=(0, None)
        )
        shown = " > ".join(cycle if len(cycle) < 9 else [*cycle[:6], "...", cycle[-1]])
        raise stage.files[file].error(
            line, f"hypernyms form a cycle: {shown}. Remove one of these links."
        ) from None
