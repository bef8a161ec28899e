"""`load thesaurus`."""

from collections.abc import Sequence

from wodis.engine.session import Session
from wodis.loading.sources import Label, adding
from wodis.loading.staging import staging
from wodis.paths import PathLike
from wodis.readers.thesaurus import read_pairs

_NOT_AN_INDEX = r"(?<!\.idx)$"


def load_thesaurus(session: Session, paths: Sequence[PathLike], label: Label) -> None:
    with (
        adding(session, "thesaurus", paths, label, wanted=_NOT_AN_INDEX) as addition,
        staging(session, addition.files) as stage,
    ):
        if not addition.files:
            return
        for file in addition.files:
            if not stage.insert_rows("thesaurus_rows", file, read_pairs(file)):
                raise file.error(None, "it has a header but no synonyms.")
        stage.refuse_faults("thesaurus_faults")
        addition.write("source_thesaurus", stage.query("select * from loaded_thesaurus"))
        rejected = stage.rows("select count(*) from thesaurus_rows where weight <= 0")[0][0]
        addition.count("pairs left out for a weight of 0 or less", rejected)
