"""`load triples`."""

from collections.abc import Sequence

from wodis.engine.session import Session
from wodis.loading.sources import Label, adding
from wodis.loading.staging import staging
from wodis.paths import PathLike
from wodis.readers.batches import table_batches
from wodis.readers.triples import triples_table


def load_triples(session: Session, paths: Sequence[PathLike], label: Label) -> None:
    with adding(session, "triples", paths, label) as addition, staging(session, addition.files) as stage:
        if not addition.files:
            return
        for file in addition.files:
            if not stage.insert("triple_rows", file, table_batches(triples_table(file))):
                raise file.error(None, "it has a header but no triples.")
        stage.keep("triple_words", "triple_counts")
        stage.refuse_faults("triple_faults")
        addition.write("source_triples", stage.query("select * from loaded_triples"))
        unknown, example = stage.rows("select count(*), min(tag) from triple_words where not is_known_tag")[0]
        addition.count("words with an unknown part of speech, loaded as x", unknown, example)
