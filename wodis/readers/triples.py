"""Counted triples: the paper's Table 1, or a table with named columns."""

import re
from dataclasses import replace

from wodis.readers.files import Input
from wodis.readers.kinds import wrong_kind
from wodis.readers.tables import Table, bare_table, find_table

_REQUIRED = {
    "head": ("head_lemma", "governor", "gouverneur", "tete", "word1", "word_1", "mot1", "mot_1"),
    "relation": ("rel", "deprel"),
    "dependent": ("dependent_lemma", "dependant", "dep", "word2", "word_2", "mot2", "mot_2"),
    "freq": ("frequency", "frequence", "count", "counts", "n", "occurrences", "effectif", "compte", "nombre"),
}
_OPTIONAL = {
    "head_pos": ("headpos", "pos_head", "pos_tete", "tete_pos", "pos1"),
    "dependent_pos": ("dependentpos", "pos_dependent", "pos_dependant", "dependant_pos", "dep_pos", "pos2"),
}
_TAGGED_WORD = re.compile(r"\S_(nc?|np|v|adj|adv)\b", re.I)


def triples_table(file: Input) -> Table:
    """Columns: head, relation, dependent, freq, head_pos, dependent_pos. The last two may be empty."""
    if table := find_table(file, _REQUIRED, _OPTIONAL):
        return table
    if table := bare_table(file, len(_REQUIRED), _is_data):
        return replace(table, places=[*table.places, None, None])
    raise wrong_kind(
        file,
        "triples",
        "Give lines such as `cabinet_nc de avocat_nc 131`, split by tabs, or a table with the columns "
        "head, head_pos, relation, dependent, dependent_pos and freq.",
    )


def _is_data(cells: list[str]) -> bool:
    has_count = all(cells[:3]) and re.match(r"-?\d", cells[3]) and not any(cells[4:])
    return bool(has_count or _TAGGED_WORD.search(cells[0]))
