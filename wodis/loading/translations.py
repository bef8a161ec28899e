"""`load translations`."""

from collections.abc import Sequence

from wodis.engine.session import Session
from wodis.loading.sources import Label, adding
from wodis.loading.staging import staging
from wodis.paths import PathLike
from wodis.readers.freedict import read_translations


def load_translations(session: Session, paths: Sequence[PathLike], label: Label) -> None:
    with (
        adding(session, "translations", paths, label, wanted=r"\.dict(\.dz)?$", together=True) as addition,
        staging(session, addition.files) as stage,
    ):
        if not addition.files:
            return
        for file in addition.files:
            if not stage.insert_rows("translation_rows", file, read_translations(file)):
                raise file.error(None, "it has no noun, verb, adjective or adverb with a translation.")
        addition.write("source_translations", stage.query("select * from loaded_translations"))
