"""`evaluate` on files small enough to score by hand."""

import pytest

from wodis import Warehouse, WodisError

GOLD = """chat.n 1 :: matou 3; félin 1;
chat.n 2 :: causerie 2;
laver.v 3 :: raser 1; nettoyer 4;
"""


@pytest.fixture
def evaluate(tmp_path):
    def run(answers, gold=GOLD, mapping=None, **options):
        for name, text in {"answers": answers, "gold": gold, "mapping": mapping or ""}.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        files = tmp_path / "answers", tmp_path / "gold"
        return (
            Warehouse()
            .evaluate(*files, mapping=mapping and tmp_path / "mapping", **options)
            .set_index("group")
        )

    return run


def test_repeats_are_dropped_and_an_unanswered_item_scores_zero(evaluate):
    report = evaluate("chat.n 1 :: félin ; félin ; matou\nlaver.v 3 :: rincer ; nettoyer\n")
    assert list(report.index) == ["all", "n", "v", "chat.n", "laver.v"]
    assert list(report.loc["all", ["items", "best", "oot"]]) == pytest.approx([3, 0.25 / 3, 1.8 / 3])
    assert report.best_low["all"] <= report.best["all"] <= report.best_high["all"]


def test_only_ten_answers_count(evaluate):
    wrong = " ; ".join("abcdefghi")
    assert evaluate(f"chat.n 1 :: {wrong} ; matou ; félin\n").oot["chat.n"] == pytest.approx(0.75 / 2)


def test_the_mapping_rewrites_answers_first(evaluate):
    assert evaluate("laver.v 3 :: se raser\n", mapping="se raser(laver.v)-->raser\n").best[
        "v"
    ] == pytest.approx(0.2)


def test_answers_to_other_items_are_refused(evaluate):
    with pytest.raises(WodisError, match="same targets and ids"):
        evaluate("chien.n 9 :: cabot\n")


def test_sentences_get_the_error_analysis(evaluate):
    sentences = "Le [chat] dort.\nLe [chat] dort.\nLe [chat] dort.\n"
    gold = "chat.n 1 :: matou 1;\nchat.n 2 :: félin 1; zzz 1;\nchat.n 3 :: zzz 1;\n"
    overall = evaluate(sentences, gold).loc["all"]
    assert list(overall[["best", "reach", "no_candidate", "misranked"]]) == pytest.approx([1 / 3, 0.5, 1, 1])


def test_the_tasks_baseline_gets_its_published_scores(shared):
    folder = shared / "semdis"
    report = Warehouse().evaluate(
        folder / "answers-dicosyn.txt", folder / "gold.txt", mapping=folder / "mapping.txt"
    )
    assert (round(report.best[0], 4), round(report.oot[0], 4)) == (0.0624, 0.3465)
