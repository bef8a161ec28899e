"""Wordnets: WOLF and WoNeF XML, OMW's tab files, Princeton's data files, and WN-LMF."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from wodis.readers.files import Input
from wodis.readers.kinds import format_of, wrong_kind
from wodis.readers.markup import elements
from wodis.readers.tables import bare_table
from wodis.readers.text import excerpt, filled_lines

# Relations take WOLF's names. Princeton states each inverse too, which `synset_relations` derives anyway.
_POINTERS = {
    "@": "hypernym", "@i": "instance_hypernym", "#m": "holo_member", "#s": "holo_portion", "#p": "holo_part",
    ";c": "category_domain", ";r": "region_domain", ";u": "usage_domain", "!": "near_antonym",
    "&": "similar_to", "$": "verb_group", "^": "also_see", "=": "be_in_state", "*": "subevent", ">": "causes",
    "+": "eng_derivative", "\\": "derived", "<": "participle", "~": "hyponym", "~i": "instance_hyponym",
    "%m": "mero_member", "%s": "mero_portion", "%p": "mero_part",
    "-c": "category_member", "-r": "region_member", "-u": "usage_member",
}  # fmt: skip
_LMF_NAMES = {
    "antonym": "near_antonym", "similar": "similar_to", "also": "also_see", "attribute": "be_in_state",
    "entails": "subevent", "derivation": "eng_derivative", "pertainym": "derived",
    "holo_substance": "holo_portion", "mero_substance": "mero_portion",
    "domain_topic": "category_domain", "has_domain_topic": "category_member",
    "domain_region": "region_domain", "has_domain_region": "region_member",
    "exemplifies": "usage_domain", "is_exemplified_by": "usage_member",
}  # fmt: skip
_DATA_FILES = {"n": 15_300_051, "v": 2_772_310, "a": 3_155_306, "r": 516_492}
_PRINCETON_ID = re.compile(r"(?:eng-30-|ENG30-|omw-[\w-]+?-)?(\d{8})-([nvasrb])")
_POS = {"s": "a", "b": "r"}


@dataclass
class Wordnet:
    """One file's rows, in the columns of the models `wordnet_synsets`, `wordnet_words`, `wordnet_links`."""

    synsets: list[tuple[int, str, str, str | None, str | None]] = field(default_factory=list)
    words: list[tuple[int, str, str, str]] = field(default_factory=list)
    links: list[tuple[int, str, str, str, bool]] = field(default_factory=list)
    licence: str = ""
    credit: str = ""


def read_wordnet(file: Input) -> Wordnet:
    readers: dict[str | None, Callable[[Input, Wordnet], None]]
    readers = {"wolf": _wolf, "omw": _omw, "princeton": _princeton, "lmf": _lmf}
    if not (reader := readers.get(format_of(file))):
        advice = (
            "Give WOLF or WoNeF XML, WN-LMF, or an OMW .tab file with Princeton's data.noun and the like."
        )
        raise wrong_kind(file, "wordnet", advice)
    reader(file, wordnet := Wordnet())
    if not wordnet.synsets and not wordnet.words:
        raise file.error(None, "it has no synset.")
    return wordnet


def synset_id(written: str) -> str:
    """`00001740-r` for `eng-30-00001740-b`. An id of another family stays as it is."""
    known = _PRINCETON_ID.fullmatch(written := written.strip())
    return f"{known[1]}-{_POS.get(known[2], known[2])}" if known else written


def _pos(written: str, synset: str) -> str:
    letter = written.strip().lower() or synset[-1]
    return _POS.get(letter, letter if letter in _DATA_FILES else "x")


def _is_in_wordnet_30(synset: str) -> bool:
    """Whether WordNet 3.0 could have this id, which is an offset into one of its four files."""
    return bool(_PRINCETON_ID.fullmatch(synset)) and int(synset[:8]) <= _DATA_FILES[synset[-1]]


def _wolf(file: Input, wordnet: Wordnet) -> None:
    for line, element in elements(file, ["SYNSET"]):
        if not (synset := synset_id(element.findtext("ID", ""))):
            raise file.error(line, "this <SYNSET> has no <ID>. Add one, or remove the synset.")
        gloss = element.findtext("DEF", "").strip() or None
        wordnet.synsets.append((line, synset, _pos(element.findtext("POS", ""), synset), None, gloss))
        for literal in element.iterfind("SYNONYM/LITERAL"):
            if (word := (literal.text or "").strip()) not in ("", "_EMPTY_"):
                wordnet.words.append((line, synset, "", word))
        for link in element.iterfind("ILR"):
            related, relation = synset_id(link.text or ""), link.get("type") or link.findtext("TYPE")
            if not related or not relation:
                raise file.error(
                    line, 'an <ILR> lacks its type or its synset: write <ILR type="hypernym">ID</ILR>.'
                )
            # An excerpt points to synsets of the whole.
            wordnet.links.append((line, synset, relation.strip(), related, _is_in_wordnet_30(related)))


def _omw(file: Input, wordnet: Wordnet) -> None:
    language = ""
    table = bare_table(file, 4, lambda cells: bool(re.match(r"#|\d{8}", cells[0])))
    for line, (synset, kind, word, licence) in table.rows() if table else ():
        own_language, _, content = kind.lower().rpartition(":")
        if synset.startswith("#"):
            language, wordnet.credit, wordnet.licence = kind, synset.lstrip("# "), licence
        elif not _PRINCETON_ID.fullmatch(synset.lower()) or not content or (content == "lemma" and not word):
            shown = excerpt(f"{synset} {kind} {word}".strip())
            raise file.error(
                line, f"{shown} is not a line such as `00001740-n fra:lemma entité`, split by tabs."
            )
        elif content == "lemma":
            wordnet.words.append((line, synset_id(synset.lower()), own_language or language, word))


def _princeton(file: Input, wordnet: Wordnet) -> None:
    wordnet.credit, wordnet.licence = "Princeton WordNet", "WordNet licence"
    for line, text in filled_lines(file):
        if re.match(r"\d{1,2}( |$)", text):  # The licence, on numbered lines.
            continue
        try:
            data, gloss = text.split("|", 1)
            offset, _, pos, size, *rest = data.split()
            synset, words = synset_id(f"{int(offset):08}-{pos}"), rest[: 2 * int(size, 16) : 2]
            count, *rest = rest[2 * len(words) :]
            pointers = [(_POINTERS[rest[n]], rest[n + 1], rest[n + 2]) for n in range(0, 4 * int(count), 4)]
        except (ValueError, IndexError, KeyError):
            cause = f"{excerpt(text)} is not a whole line of a Princeton data file. Copy the file again."
            raise file.error(line, cause) from None
        wordnet.synsets.append((line, synset, _pos(pos, synset), None, gloss.strip() or None))
        wordnet.words += [(line, synset, "en", re.sub(r"\(\w+\)$", "", word)) for word in words]
        for relation, related_offset, related_pos in pointers:
            related = synset_id(f"{related_offset}-{related_pos}")
            wordnet.links.append((line, synset, relation, related, related[-1] != synset[-1]))


def _lmf(file: Input, wordnet: Wordnet) -> None:
    language, senses, sense_links = "", {}, []
    for line, element in elements(file, ["LexicalEntry", "Synset"], opened=["Lexicon", "LexiconExtension"]):
        if element.tag == "LexicalEntry":
            for sense in element.iterfind("Sense"):
                synset = senses[sense.get("id")] = synset_id(_attribute(file, line, sense, "synset"))
                word = _attribute(file, line, element.find("Lemma"), "writtenForm")
                wordnet.words.append((line, synset, language, word))
                sense_links += [(line, synset, *link) for link in _lmf_links(file, line, sense)]
        elif element.tag == "Synset":
            synset = synset_id(_attribute(file, line, element, "id"))
            concept = ili if re.fullmatch(r"i\d+", ili := element.get("ili", "")) else None
            gloss = element.findtext("Definition", "").strip() or None
            wordnet.synsets.append(
                (line, synset, _pos(element.get("partOfSpeech", ""), synset), concept, gloss)
            )
            for relation, target in _lmf_links(file, line, element):
                wordnet.links.append((line, synset, relation, synset_id(target), False))
        else:
            language = element.get("language", "")
            wordnet.credit = wordnet.credit or element.get("label", "")
            wordnet.licence = wordnet.licence or element.get("license", "")
    for line, synset, relation, target in sense_links:
        wordnet.links.append((line, synset, relation, senses.get(target) or synset_id(target), False))
    declared = {synset for _, synset, *_ in wordnet.synsets}
    for line, synset, _, word in wordnet.words:
        if synset not in declared and not _PRINCETON_ID.fullmatch(synset):
            raise file.error(
                line, f"{excerpt(word)} is in {synset[:60]}, which no <Synset> defines. Mend the id."
            )


def _lmf_links(file: Input, line: int, element: Element) -> Iterator[tuple[str, str]]:
    for link in element.iterfind(f"{element.tag}Relation"):
        relation = _attribute(file, line, link, "relType")
        yield _LMF_NAMES.get(relation, relation), _attribute(file, line, link, "target")


def _attribute(file: Input, line: int, element: Element | None, name: str) -> str:
    if element is None or not (value := element.get(name, "").strip()):
        raise file.error(line, f"the attribute {name}, which WN-LMF requires here, is missing. Add it.")
    return value
