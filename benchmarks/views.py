"""Each public view filtered on one word or synset."""

from wodis.engine.fingerprints import requirements
from wodis.engine.models import all_models
from wodis.engine.quoting import literal

FILTERS = ("target", "lemma", "head", "synset")
# Words as running text has them: each is drawn by its frequency.
SAMPLE = """select lemma, min(synset) from words join synset_words using (lemma, pos) where is_context
    group by lemma order by -ln((hash(lemma) % 9999 + 1) / 10000) / max(freq) limit 22"""


def _needs_input(name):
    return all_models()[name].kind == "input" or any(map(_needs_input, requirements(name)))


def view_queries(session):
    sample, found = session.rows(SAMPLE), {}
    for name, model in all_models().items():
        if model.kind == "view" and not _needs_input(name):
            columns = [column for column, *_ in session.rows(f"describe select * from {name}")]
            if column := next((column for column in FILTERS if column in columns), None):
                keys = [literal(pair[column == "synset"]) for pair in sample]
                found[name] = [f"select * from {name} where {column} = {key}" for key in keys]
    return found
