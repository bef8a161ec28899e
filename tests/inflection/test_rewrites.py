"""Whole sentences through the analyser and `inflected_ranking`."""

import random

import pytest

from benchmarks.inflection import REWRITES, labelled_rewrites, rewrite, treebank_scores

# Each case is a sentence, a part of speech, a substitute and the rewritten sentence.
CASES = """
Cette [affection] rare|n|trouble|Ce trouble rare
Il pense à l'[affection].|n|trouble|Il pense au trouble.
Il dort chez l’[ami] d'Anne.|n|copain|Il dort chez le copain d'Anne.
C’est la [maison].|n|immeuble|C’est l’immeuble.
L'[Affection] Rare|n|trouble|Le Trouble Rare
Voici  la\u00a0[maison]   blanche\t!|n|logement|Voici  le\u00a0logement   blanc\t!
Voici la "[maison]" (2 % 3 @ 4 #).|n|immeuble|Voici l'"immeuble" (2 % 3 @ 4 #).
Voici la [maison] ferme\u0301e.|n|demeure|Voici la demeure ferme\u0301e.
Le [prix] total est élevé.|n|frais|Les frais totaux sont élevés.
Il parle d'une [cérémonie] grandiose.|n|funérailles|Il parle de funérailles grandioses.
La [directrice] est partie.|n|patron|La patronne est partie.
La [machine] est cassée.|n|moteur|Le moteur est cassé.
Les [lois] sont votées.|n|texte légal|Les textes légaux sont votés.
Les [lois] sont votées.|n|beau geste|Les beaux gestes sont votés.
Les [lois] sont votées.|n|projet de loi|Les projets de loi sont votés.
Les [pommes de terre] sont cuites.|n|tubercule|Les tubercules sont cuits.
Ces [procédés] sont nouveaux.|n|ubérisation|Ces ubérisations sont nouvelles.
Les [associations] sont là.|n|ONG|Les ONG sont là.
Fatiguée, la [foule] se disperse.|n|public|Fatigué, le public se disperse.
Vu le [contexte], on reste.|n|situation|Vu la situation, on reste.
C'est une [question] à laquelle je pense.|n|problème|C'est un problème auquel je pense.
Il a la [preuve] qu'elle a pris le train.|n|indice|Il a l'indice qu'elle a pris le train.
Il a une [robe] toute neuve.|n|habit|Il a un habit tout neuf.
Quel [livre] lit-il ?|n|revue|Quelle revue lit-il ?
Quand fut construit le [barrage] ?|n|digue|Quand fut construite la digue ?
Il dirige la [banque] de la Réserve fédérale.|n|bureau|Il dirige le bureau de la Réserve fédérale.
Il a sans [doute] permis cela.|n|hésitation|Il a sans hésitation permis cela.
Le toit de la [maison] est neuf.|n|garage|Le toit du garage est neuf.
Le toit du [garage] est neuf.|n|maison|Le toit de la maison est neuf.
Je [mange].|v|boire|Je bois.
Il [mange].|v|boire|Il boit.
Il faut qu'il [mange].|v|boire|Il faut qu'il boive.
Que [signifie] ce mot ?|v|dire|Que dit ce mot ?
[Dois]-je partir ?|v|pouvoir|Puis-je partir ?
Je sais qu'il [mange].|v|boire|Je sais qu'il boit.
[Mange] vite !|v|boire|Bois vite !
Il entra et [finit] son verre.|v|boire|Il entra et but son verre.
Il a [dit] la vérité.|v|cacher|Il a caché la vérité.
Il [dit] la vérité.|v|cacher|Il cache la vérité.
Il [paye] le loyer.|v|recevoir|Il reçoit le loyer.
Nous [publions] tout.|v|tchatger|Nous tchatgeons tout.
A-t-elle [couru] hier ?|v|partir|Est-elle partie hier ?
Est-il [tombé] hier ?|v|chuter|A-t-il chuté hier ?
Il a été [arrêté] hier.|v|sortir|Il a été sorti hier.
Il a [gravi] la colline.|v|monter|Il a monté la colline.
Elles se sont [dépêchées].|v|courir|Elles ont couru.
Les enfants [jouent] dans le jardin.|v|amuser|Les enfants s'amusent dans le jardin.
Le film [finit] à midi.|v|terminer|Le film se termine à midi.
Il [finit] son verre.|v|terminer|Il termine son verre.
Le verre qu'il [finit] est vide.|v|terminer|Le verre qu'il termine est vide.
Il s'est fait [attraper].|v|disputer|Il s'est fait disputer.
Ce plat se [mange] froid.|v|consommer|Ce plat se consomme froid.
Les riverains se [battent] depuis un an.|v|militer|Les riverains militent depuis un an.
Elle s'en [va] demain.|v|partir|Elle part demain.
J'en [parle] souvent.|v|se souvenir|Je m'en souviens souvent.
Il [part] demain.|v|enfuir|Il s'enfuit demain.
[Cours] !|v|se dépêcher|Dépêche-toi !
[Dépêche]-toi !|v|courir|Cours !
Ne [cours] pas !|v|se dépêcher|Ne te dépêche pas !
[Courir] est sain.|v|se promener|Se promener est sain.
C'[est] utile.|v|sembler|Cela semble utile.
Il [affronte] le danger.|v|faire face à|Il fait face au danger.
Il [pense] à Marie.|v|tenir à|Il tient à Marie.
Il [veut] un café.|v|avoir envie de|Il a envie d'un café.
Nous [traînons] ici.|v|perdre son temps|Nous perdons notre temps ici.
Tu [saisis] la question.|v|mal comprendre|Tu comprends mal la question.
Elle [gagne] trop.|v|être payé|Elle est payée trop.
Elle est [bien] aimable.|r|tout à fait|Elle est tout à fait aimable.
Le [poste] des ménages français.|n|dépense|La dépense des ménages français.
Des cordes [raides].|a|tendu|Des cordes tendues.
Des cordes [raides].|a|mal tendu|Des cordes mal tendues.
Des idées [rares].|a|disruptif|Des idées disruptives.
Des idées [rares].|a|sans valeur|Des idées sans valeur.
C'est un [gros] problème.|a|de taille|C'est un problème de taille.
"""
ROWS = [line.split("|") for line in CASES.strip().split("\n")]


@pytest.fixture(scope="module")
def rewritten(starter):
    found = rewrite(starter, [row[:3] for row in ROWS])
    return {(row[0], row[2]): text for row, (_, text) in zip(ROWS, found, strict=True)}


@pytest.mark.parametrize(("sentence", "pos", "substitute", "expected"), ROWS)
def test_rewrite(rewritten, sentence, pos, substitute, expected):
    assert rewritten[sentence, substitute] == expected


@pytest.mark.parametrize("file", sorted(REWRITES.glob("*.tsv")), ids=lambda file: file.stem)
def test_model_labelled_rewrites(starter, file):
    rows = labelled_rewrites(file)
    found = rewrite(starter, [row[:3] for row in rows])
    wrong = [text for row, (_, text) in zip(rows, found, strict=True) if text != row[3]]
    assert len(rows) == 100
    assert len(wrong) <= 5, wrong


def test_inflected_has_the_capitals_and_only_a_pronoun_that_the_sentence_lacks(starter):
    cases = {
        ("Les [MAISONS] brûlent.", "n", "château"): "CHÂTEAUX",
        ("[Maisons] à vendre.", "n", "édifice"): "Édifices",
        ("Je [cours].", "v", "se dépêcher"): "me dépêche",
        ("Je me [hâte].", "v", "se dépêcher"): "dépêche",
        ("Il ne [considère] pas cela.", "v", "prendre en compte"): "prend en compte",
    }
    assert [form for form, _ in rewrite(starter, list(cases))] == list(cases.values())


def test_any_substitute_in_any_sentence_gives_one_row(starter):
    rng = random.Random(0)
    words = "le la l' de à du ne se nous a est été -il que qui et , . « » ( belle pris mange prix tout 3 😀"
    substitutes = ["", " ", "se ", "s'", "de", "a|b", "l'", "x y z", "faire de", "ami", "partir", "É", "%"]

    targets = ["prix", "mange", "pris", "belle", "zzz"]

    def some_words():
        return " ".join(rng.choices(words.split(), k=rng.randrange(6)))

    cases = [
        (
            f"Début : {some_words()} [{rng.choice(targets)}] {some_words()} ; fin",
            rng.choice("nvar"),
            rng.choice(substitutes),
        )
        for _ in range(1500)
    ]
    for case, (form, text) in zip(cases, rewrite(starter, cases), strict=True):
        assert form is not None, case
        assert text.startswith("Début : ") and text.endswith("; fin"), case


def test_a_warehouse_without_the_lefff_still_answers(tiny):
    target = "select 1 as id, 'les chats' as text, 5 as start, 9 as stop, 2 as position, 'chats' as form"
    bindings = {
        "query_targets": f"{target}, 'chat' as lemma, 'n' as pos",
        "query_tokens": "select *, 'NOUN' as tag, 'N' as symbol, true as is_target from query_targets",
        "ranking": "select 1 as id, 1 as rank, 'bocal' as substitute, 1 as score, 1 as origin, 1 as informed",
    }
    assert tiny().rows("select rewritten from inflected_ranking", bind=bindings) == [("les bocaux",)]


def test_a_treebank_gets_its_forms_back(starter, shared):
    scores = treebank_scores(starter, shared / "treebanks" / "ud_gsd.conllu.gz", 3000)
    assert all(right >= 0.98 * total for (check, _), (right, total) in scores.items() if check == "form")
    assert {pos for _, pos in scores} == {"n", "v", "a"}


def test_the_examples_in_the_docs(starter):
    page = (REWRITES.parents[1] / "docs" / "inflection.md").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in page.splitlines() if line.startswith("|") and "[" in line]
    found = rewrite(starter, [(sentence, None, substitute) for _, sentence, substitute, _ in rows])
    assert len(rows) >= 20
    assert [text for _, text in found] == [row[3].removesuffix(" |") for row in rows]
