"""Sentences to find substitutes in: SemDis XML, a table, or a sentence a line."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wodis.paths import PathLike
from wodis.readers.files import Input, one_file
from wodis.readers.markup import elements, is_xml
from wodis.readers.tables import Table, find_table
from wodis.readers.text import excerpt, filled_lines, opening

Item = tuple[str | int, str, str | None, str | None]
_REQUIRED = {"sentence": ("sentences", "phrase", "phrases", "context", "contexte", "text", "texte")}
_OPTIONAL = {
    "id": ("identifiant",),
    "target": ("cible", "mot_cible", "target_word"),
    "pos": ("categorie", "part_of_speech"),
}


def read_items(path: PathLike | Input) -> Iterator[Item]:
    """(id, sentence, target, pos). Sentences with no id of their own are numbered from 1."""
    with one_file(path) as file:
        if file.start(4) != b"PAR1" and is_xml(file):
            yield from _instances(file)
        elif table := find_table(file, _REQUIRED, _OPTIONAL):
            yield from _rows(table)
        else:
            first = opening(file).partition("\n")[0]
            if file.suffix in (".csv", ".tsv") and "[" not in first:
                raise file.error(
                    None, f"it has no column `sentence`: it starts with {excerpt(first)}. Add a header."
                )
            for number, (_, sentence) in enumerate(filled_lines(file), 1):
                yield number, sentence, None, None


def _rows(table: Table) -> Iterator[Item]:
    has_ids = table.places[1] is not None
    for number, (_, (sentence, label, target, pos)) in enumerate(table.rows(), 1):
        yield label or str(number) if has_ids else number, sentence, target or None, pos.lower() or None


def _instances(file: Input) -> Iterator[Item]:
    target, pos, count = "", "", 0
    for line, element in elements(file, ["instance"], opened=["lexelt"]):
        if element.tag == "lexelt":
            target, dot, pos = element.get("item", "").strip().rpartition(".")
            target, pos = (target, pos.lower()) if dot else (pos, "")
            continue
        count += 1
        if (context := element.find("context")) is None:
            raise file.error(line, "this <instance> has no <context>. Add its sentence, or remove it.")
        yield element.get("id", "").strip() or str(count), _marked(context), target or None, pos or None
    if not count:
        raise file.error(None, "this XML has no <instance>, so it is not in the format of SemDis.")


def _marked(context: Element) -> str:
    """The sentence, with its <head> in brackets."""
    parts = [context.text or ""]
    for child in context:
        text = "".join(child.itertext())
        if child.tag == "head" and (word := text.strip()):
            text = text.replace(word, f"[{word}]")
        parts += [text, child.tail or ""]
    return " ".join("".join(parts).split())
