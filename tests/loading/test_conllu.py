"""`load conllu`: the reader, and the SQL that turns trees into triples."""

import pytest

from tests.loading.samples import CONLLU, TRIPLES, conllu
from wodis import InputError
from wodis.loading.conllu import stage_trees
from wodis.readers import conllu as reader
from wodis.readers import text
from wodis.readers.conllu import parse_sentences, sentence_blocks

# A sentence with UD's labels, the same with the French Treebank's, and their triples.
CASES = [
    (
        "avocats/avocat/NOUN/3/nsubj mûrs/mûr/ADJ/1/amod perdent/perdre/VERB/0/root vite/vite/ADV/3/advmod "
        "le/le/DET/6/det goût/goût/NOUN/3/obj",
        "avocats/avocat/NC/3/suj mûrs/mûr/ADJ/1/mod perdent/perdre/V/0/root vite/vite/ADV/3/mod "
        "le/le/DET/6/det goût/goût/NC/3/obj",
        "avocat modifieur mûr, perdre sujet avocat, perdre modifieur vite, perdre objet goût",
    ),
    (
        "cabinet/cabinet/NOUN/0/root d'/de/ADP/3/case avocats/avocat/NOUN/1/nmod",
        "cabinet/cabinet/NC/0/root d'/de/P/1/dep avocats/avocat/NC/2/obj.p",
        "cabinet de avocat",
    ),
    (
        "pain/pain/NOUN/0/root ,/,/PUNCT/3/punct eau/eau/NOUN/1/conj ou/ou/CCONJ/5/cc vin/vin/NOUN/1/conj",
        "pain/pain/NC/0/root ,/,/PONCT/1/coord eau/eau/NC/2/dep_coord ou/ou/CC/1/coord "
        "vin/vin/NC/4/dep.coord",
        "pain ou eau, pain ou vin",
    ),
    (
        "goût/goût/NOUN/0/root de/de/ADP/3/case sel/sel/NOUN/1/nmod et/et/CCONJ/6/cc de/de/ADP/6/case "
        "mer/mer/NOUN/3/conj",
        "goût/goût/NC/0/root de/de/P/1/dep sel/sel/NC/2/prep et/et/CC/2/coord de/de/P/4/dep_coord "
        "mer/mer/NC/5/prep",
        "goût de sel, sel et mer",
    ),
    (
        "loi/loi/NOUN/3/nsubj:pass est/être/AUX/3/aux:pass votée/voter/VERB/0/root par/par/ADP/5/case "
        "Paris/Paris/PROPN/3/obl:agent",
        "loi/loi/NC/3/suj est/être/V/3/aux_pass votée/voter/VPP/0/root par/par/P/3/p_obj "
        "Paris/Paris/NPP/4/obj",
        "voter objet loi, voter par Paris",
    ),
    (
        "avocat/avocat/NOUN/3/nsubj est/être/AUX/3/cop arbre/arbre/NOUN/0/root",
        "avocat/avocat/NC/2/suj est/être/V/0/root arbre/arbre/NC/2/ats",
        "avocat attribut arbre",
    ),
    (
        "chat/chat/NOUN/4/nsubj est/être/AUX/4/cop en/en/ADP/4/case colère/colère/NOUN/0/root",
        "chat/chat/NC/2/suj est/être/V/0/root en/en/P/2/ats colère/colère/NC/3/prep",
        "chat en colère",
    ),
    (
        "il/il/PRON/2/nsubj devient/devenir/VERB/0/root fou/fou/ADJ/2/xcomp",
        "il/il/CLS/2/suj devient/devenir/V/0/root fou/fou/ADJ/2/ats",
        "devenir attribut fou",
    ),
    (
        "je/moi/PRON/3/nsubj me/moi/PRON/3/expl:pv hâte/hâter/VERB/0/root de/de/ADP/5/mark "
        "finir/finir/VERB/3/xcomp",
        "je/il/CLS/3/suj me/me/CLR/3/aff hâte/hâter/V/0/root de/de/P/3/de_obj finir/finir/VINF/4/obj",
        "hâter objet se, hâter de finir",
    ),
    (
        "dis/dire/VERB/0/root qu'/que/SCONJ/5/mark il/il/PRON/5/nsubj a/avoir/AUX/5/aux "
        "plu/pleuvoir/VERB/1/ccomp",
        "dis/dire/V/0/root qu'/que/CS/1/obj il/il/CLS/5/suj a/avoir/V/5/aux_tps plu/pleuvoir/VPP/2/sub",
        "dire que pleuvoir",
    ),
    (
        "né/naître/VERB/0/root à/à/ADP/6/case le/le/DET/2/fixed sein/sein/NOUN/2/fixed d'/de/ADP/2/fixed "
        "équipes/équipe/NOUN/1/obl",
        "né/naître/VPP/0/root au_sein_d'/au_sein_de/P/1/mod équipes/équipe/NC/2/prep",
        "naître au sein de équipe",
    ),
    (
        "Chats/_/NOUN/0/root null/null/ADJ/1/amod de/_/ADP/4/case Rome/_/PROPN/1/nmod",
        "Chats/_/NC/0/root null/null/ADJ/1/mod de/_/P/1/dep Rome/_/NPP/3/prep",
        "chats modifieur null, chats de Rome",
    ),
]


def sentences_of(file):
    return [found for block in sentence_blocks(file) for found in parse_sentences(file.name, *block)]


@pytest.mark.parametrize("scheme", [0, 1], ids=["UD", "French Treebank"])
def test_both_schemes_give_the_same_triples(tiny, opened, scheme):
    session, sentences = tiny(), sentences_of(opened(conllu(*(case[scheme] for case in CASES))))
    found = session.rows(
        """select string_agg(concat_ws(' ', head, relation, dependent), ', ')
        from (select * from conllu_links order by id) group by id order by id""",
        bind=stage_trees(session, (("file", sentence) for sentence in sentences)),
    )
    assert [set(row[0].split(", ")) for row in found] == [set(case[2].split(", ")) for case in CASES]


UNUSUAL = (
    "# sent_id = 1\n# text = Le goût du ca\u2028fé.\n"
    "1\tLe\tle\tDET\t_\t_\t2\tdet\t_\t_\n"
    "2\tgoût\tgoût\tNOUN\t_\t_\t0\troot\t_\t_\n"
    "2.1\test\têtre\tVERB\t_\t_\t_\t_\t2:cop\t_\n"
    "3-4\tdu\t_\t_\t_\t_\t_\t_\t_\t_\n"
    "3\tde\tde\tADP\t_\t_\t5\tcase\t_\t_\n"
    "4\tle\tle\tDET\t_\t_\t5\tdet\t_\t_\n"
    "5\tca\u2028fé\tcafé\tNOUN\t_\t_\t2\tnmod\t_\tSpaceAfter=No\n"
    "6\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_\n"
    "\t\n"
    "1\tGoûts\tgoût\tN\tNC\t_\t0\troot\n"
    "2\tde\tde\tP\tP\t_\t1\tdep\n"
    "3\tcafé\t_\tN\tNC\t_\t2\tobj\n"
)


def test_ranges_empty_nodes_and_odd_separators_are_counted_and_traced(warehouse, saved):
    warehouse.load("conllu", saved(UNUSUAL, "a.conllu"))
    assert warehouse.stored("source_triples") == [("goût", "n", "de", "café", "n", 2)]
    traced = "file, line, text, [text[word.start:word.stop] for word in words], links"
    link = [{"head": 1, "relation": "de", "dependent": 2}]
    assert warehouse.stored("source_sentences", traced) == [
        ("a.conllu", 3, "Le goût du ca\u2028fé.", ["goût", "ca\u2028fé"], link),
        ("a.conllu", 12, "Goûts de café", ["Goûts", "café"], link),
    ]
    assert "words with no lemma, counted under their form: 1" in warehouse.info().details[0]


def test_text_is_spelt_from_the_forms_where_no_comment_fits(opened):
    assert sentences_of(opened(UNUSUAL.replace("= Le goût", "= Autre")))[0].text == "Le goût du ca\u2028fé."


def test_files_joined_without_an_empty_line(opened):
    assert len(sentences_of(opened(CONLLU.replace("\n\n", "\n") + UNUSUAL))) == 4


def test_where_blocks_end_makes_no_difference(opened, monkeypatch):
    whole = sentences_of(file := opened((CONLLU + UNUSUAL + "\n") * 20))
    monkeypatch.setattr(text, "BLOCK_BYTES", 150)
    assert len(list(sentence_blocks(file))) > 20
    assert sentences_of(file) == whole


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (conllu("a/a/NOUN/2/nmod b/b/NOUN/1/nmod c/c/VERB/0/root"), 7, "cycle through word 1"),
        (conllu("a/a/NOUN/0/root b/b/NOUN/2/nmod"), 8, "cycle through word 2"),
        (conllu("a/a/NOUN/0/root b/b/NOUN/9/nmod"), 8, "the head '9' is none of the sentence's 2 words"),
        (conllu("a/a/NOUN/-1/root"), 7, "the head '-1'"),
        (conllu("a/a/NOUN/_/_"), 7, "has no head"),
        (CONLLU.replace("2\t", "3\t"), 8, "the id is '3' where 2 is expected"),
        ("1\ta\ta\tNOUN", 7, "has 4 of CoNLL-U's 10 columns"),
        (conllu(" ".join(["a/a/NOUN/0/root"] * 10_001)), 10_007, "over 10,000 words"),
    ],
    ids=range(8),
)
def test_faults_are_placed(opened, content, line, cause):
    with pytest.raises(InputError, match=f"line {line}: .*{cause}"):
        sentences_of(opened(CONLLU + content))


def test_a_sentence_that_never_ends_is_refused(opened, monkeypatch):
    monkeypatch.setattr(reader, "LONGEST_LINE", 100)
    with pytest.raises(InputError, match="no sentence ends"):
        sentences_of(opened(CONLLU.replace("\n\n", "\n") * 9))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CONLLU + conllu("a/a/NOUN/1/root"), "cycle"),
        (TRIPLES, "Use `wodis-sql load triples`"),
        ("Il était une fois.\n", "use `load text`"),
        ("# text = Rien.\n", "it has no sentence"),
        (conllu("a/a/VERB/0/root b/b/NOUN/1/comp:obj"), "SUD"),
    ],
    ids=range(5),
)
def test_a_bad_file_loads_nothing(warehouse, saved, content, cause):
    assert cause in warehouse.refusal("conllu", [saved(UNUSUAL), saved(content)]).cause


def test_every_treebank_loads(warehouse, shared):
    warehouse.load("conllu", [shared / "treebanks", shared / "formats" / "french-treebank-labels.conll"])
    assert warehouse.rows("select count(distinct file), count(*) from source_sentences") == [(6, 13_345)]
    # Each count can be traced to as many links in the sentences.
    assert warehouse.rows("select sum(freq) from source_triples") == warehouse.rows(
        "select sum(len(links)) from source_sentences"
    )
