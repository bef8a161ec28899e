"""Rebuilds the starter's sources with the product's own loaders. README.md says where each input comes from.

Example: python warehouse/recipe.py wolf wiktionary --nltk-data ~/nltk_data
"""

import argparse
import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wodis import Warehouse, WodisError, paths
from wodis.cloze.recipe import add_cloze
from wodis.engine.session import Session
from wodis.storage.change import remove_leftovers
from wodis.storage.files import exclusive
from wodis.storage.manifest import MANIFEST, Manifest, read_manifest, write_manifest
from wodis.tagger.recipe import add_tagger

INPUTS = {
    "nltk_data": "NLTK's data folder, with the corpora omw-1.4, extended_omw and wordnet, unzipped",
    "mythes": "thes_fr.dat, from Debian's mythes-fr",
    "freedict": "the folder of .dict.dz files from Debian's dict-freedict-*fra*",
    "lefff": "lefff-3.4.mlex",
    "treebanks": "the folder of ud_sequoia.conllu.gz, ud_fqb.conllu.gz and the like",
    "parsed_triples": "counted triples from a parser, in the format of the paper's Table 1",
    "texts": "the folder of texts to count",
}
TEXT_CREDIT = (
    "Europarl, ELTeC-fra, Common Voice, Hurlus, Wikipedia, Vikidia, the Leipzig corpora, Tatoeba, "
    "FLORES, NTREX, SocialGouv and Jamstatic"
)


def wolf(starter: Warehouse, nltk_data: Path) -> None:
    starter.load_wordnet(
        [nltk_data / "corpora/omw-1.4/fra/wn-data-fra.tab", nltk_data / "corpora/wordnet"],
        glosses=False,
        **_replacing(
            "wolf",
            "CeCILL-C (French words); WordNet 3.0 licence (relations, English words)",
            "WOLF 1.0b4, by Benoît Sagot and Darja Fišer (Inria), as in the Open Multilingual Wordnet 1.4; "
            "WordNet 3.0, copyright 2006 by Princeton University",
        ),
    )


def wiktionary(starter: Warehouse, nltk_data: Path) -> None:
    starter.load_wordnet(
        nltk_data / "corpora/extended_omw/wikt/wn-wikt-fra.tab",
        **_replacing(
            "wiktionary",
            "CC BY-SA",
            "Wiktionary's contributors; linked to WordNet by Francis Bond and Ryan Foster "
            "(Extended Open Multilingual Wordnet)",
        ),
    )


def thesaurus(starter: Warehouse, mythes: Path) -> None:
    starter.load_thesaurus(
        mythes,
        **_replacing(
            "thesaurus",
            "LGPL-2.1+",
            "LibreOffice's French thesaurus, by Frédéric Labbé, Laurent Godard and Kevin Hendricks",
        ),
    )


def translations(starter: Warehouse, freedict: Path) -> None:
    # The other dictionaries are under the GPL, or in another layout.
    into = ["bul", "deu", "ell", "fin", "ita", "jpn", "lat", "lit", "pol", "por", "rus", "spa", "swe", "tur"]
    out_of = ["deu", "ell", "fin", "pol", "por", "swe"]
    pairs = [f"fra-{language}" for language in into] + [f"{language}-fra" for language in out_of]
    starter.load_translations(
        [freedict / f"freedict-{pair}.dict.dz" for pair in pairs],
        **_replacing(
            "translations",
            "CC BY-SA 3.0",
            "FreeDict+WikDict dictionaries, by Karl Bartel, from Wiktionary's contributors through DBnary",
        ),
    )


def tagger(starter: Warehouse, lefff: Path, treebanks: Path, parsed_triples: Path, texts: Path) -> None:
    """Writes the sources `lefff` and `tagger`. GSD is left out, to measure on."""
    names = ("sequoia", "fqb", "rhapsodie", "parisstories")
    with contextlib.closing(Session(starter.path)) as session:
        trees = [treebanks / f"ud_{name}.conllu.gz" for name in names]
        add_tagger(session, lefff, trees, parsed_triples, sorted(texts.glob("*.txt*")))


def corpus(starter: Warehouse, texts: Path) -> None:
    licence = "Counts only; the texts keep their own licences"
    starter.load_text(texts, sentences=False, **_replacing("corpus", licence, TEXT_CREDIT))


def cloze(starter: Warehouse, texts: Path) -> None:
    licence = "Weights only; the texts keep their own licences"
    with contextlib.closing(Session(starter.path)) as session:
        add_cloze(session, sorted(texts.glob("*.txt*")), licence, TEXT_CREDIT)


# In the order of building: the analyser reads the lexicons' multiword entries, and the corpus is analysed.
STEPS: dict[str, tuple[Callable[..., None], list[str]]] = {
    "wolf": (wolf, ["nltk_data"]),
    "wiktionary": (wiktionary, ["nltk_data"]),
    "thesaurus": (thesaurus, ["mythes"]),
    "translations": (translations, ["freedict"]),
    "tagger": (tagger, ["lefff", "treebanks", "parsed_triples", "texts"]),
    "corpus": (corpus, ["texts"]),
    "cloze": (cloze, ["texts"]),
}


def _replacing(source: str, licence: str, credit: str) -> dict[str, Any]:
    return {"source": source, "licence": licence, "credit": credit, "replace": True}


def drop_retired_files(folder: Path) -> None:
    """A warehouse keeps replaced files for its readers; one that is about to be shipped has none."""
    with exclusive(folder / ".lock", "Waiting for another process that is changing this warehouse."):
        manifest = read_manifest(folder)
        manifest.retired = {}
        write_manifest(folder, manifest)
        remove_leftovers(folder)
    (folder / ".lock").unlink(missing_ok=True)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help=f"{', '.join(STEPS)}; default: all")
    parser.add_argument("--into", type=Path, default=Path(__file__).parent, help="default: the starter")
    parser.add_argument("--threads", type=int)
    for name, meaning in INPUTS.items():
        parser.add_argument(_flag(name), type=Path, help=meaning)
    given = parser.parse_args()
    if unknown := set(given.sources) - set(STEPS):
        parser.error(f"the sources are {', '.join(STEPS)}, not {min(unknown)}")
    steps = [step for name, step in STEPS.items() if name in (given.sources or STEPS)]
    if missing := {_flag(name) for _, needs in steps for name in needs if getattr(given, name) is None}:
        parser.error(f"these sources need {', '.join(sorted(missing))}")

    folder = given.into.resolve()
    if not (folder / MANIFEST).exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_manifest(folder, Manifest())
    # Only here may the starter be written to.
    paths.STARTER = folder / "nowhere"
    try:
        with Warehouse(folder, threads=given.threads) as starter:
            for build, needs in steps:
                build(starter, *(getattr(given, name) for name in needs))
    except WodisError as error:
        sys.exit(f"Error: {error}")
    finally:
        drop_retired_files(folder)


if __name__ == "__main__":
    main()
