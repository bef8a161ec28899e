"""Makes a warehouse from some of the starter's sources."""

import shutil
from pathlib import Path

from wodis import paths
from wodis.errors import WodisError
from wodis.storage.files import exclusive, flush
from wodis.storage.manifest import MANIFEST, Manifest, read_manifest, write_manifest

CORPUS_KINDS = ("triples", "conllu", "text")
LEXICON_KINDS = ("wordnet", "thesaurus", "translations", "cloze")
_LEFT_OUT = {"starter": (), "lexicon": CORPUS_KINDS, "nothing": CORPUS_KINDS + LEXICON_KINDS}


def create_warehouse(folder: Path, content: str) -> None:
    if content not in _LEFT_OUT:
        raise WodisError(f"--with takes lexicon, starter or nothing, not {content!r}.")
    _refuse_if_used(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with exclusive(folder / ".lock", "Waiting for another process that is making this warehouse."):
        _refuse_if_used(folder)
        starter = read_manifest(paths.STARTER)
        manifest = Manifest([source for source in starter.sources if source.kind not in _LEFT_OUT[content]])
        (folder / "tables").mkdir(exist_ok=True)
        for file in manifest.files:
            shutil.copyfile(paths.STARTER / file.path, folder / file.path)
            flush(folder / file.path)
        flush(folder / "tables")
        write_manifest(folder, manifest)


def _refuse_if_used(folder: Path) -> None:
    if (folder / MANIFEST).exists():
        raise WodisError(f"{folder} is a warehouse already. Choose another folder.")
    if not folder.exists():
        return
    # What an interrupted `init` leaves behind may be written over.
    ours = {".lock", f"{MANIFEST}.draft", "tables"} | {
        file.path for file in read_manifest(paths.STARTER).files
    }
    if not folder.is_dir() or any(
        path.relative_to(folder).as_posix() not in ours for path in folder.rglob("*")
    ):
        raise WodisError(f"{folder} is not an empty folder. Choose a new or an empty one.")
