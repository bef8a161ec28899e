"""Reads the Lefff, the lexicon of French inflected forms."""

from pathlib import Path

from wodis.engine.compose import compose
from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.storage.change import changing
from wodis.storage.files import checksum
from wodis.storage.manifest import InputFile, Source

CREDIT = "Lefff 3.4, by Benoît Sagot (Inria)"


def add_lefff(session: Session, mlex: Path) -> None:
    """Add or replace the source `lefff`, from a `.mlex` file."""
    lines = (
        f"select * from read_csv({literal(mlex)}, delim = '\t', quote = '', header = false,"
        " all_varchar = true, names = ['form', 'category', 'lemma', 'features'])"
    )
    with changing(session) as change:
        file = change.write("source_forms", compose("select * from lefff_forms", {"lefff_lines": lines}))
        source = Source("lefff", "tagger", "LGPL-LR", CREDIT, [InputFile(mlex.name, checksum(mlex))], [file])
        change.manifest.put(source)
