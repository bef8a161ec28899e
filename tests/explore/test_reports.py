import json

import pytest

COMMANDS = [
    ("senses", "avocat"),
    ("spec", "avocat"),
    ("spec", "--synset", "00000002-n"),
    ("neighbours", "fleuve"),
    ("sketch", "fleuve"),
    ("sketch", "fleuve", "rivière"),
    ("examples", "fleuve"),
    ("examples", "fleuve", "large"),
]


@pytest.mark.parametrize("command", [*COMMANDS, ("views",)], ids=" ".join)
def test_piped_output_is_plain_and_fits_80_columns(run, command):
    lines = run(*command).splitlines()
    assert len(lines) > 1
    assert all(len(line) <= 80 and line.isprintable() for line in lines)


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_the_shown_sql_gives_the_same_rows(run, command):
    rows = json.loads(run(*command, "--format", "json"))
    assert rows
    assert json.loads(run("sql", "--format", "json", stdin=run(*command, "--show-sql"))) == rows


def test_spec_shows_bars_members_contrast_and_merging(run):
    first = run("spec", "avocat").split("\n\n")[0].splitlines()
    assert first[1:4] == [
        "  candidates: défenseur, juriste",
        "  merged in:  00000003-n",
        "  set apart:  plaider, grand",
    ]
    assert first[5].split()[:2] == ["plaider.v", "█" * 12]
    assert first[5].endswith("défenseur 2, juriste 2")


def test_keywords_line_up_under_their_file(run):
    lines = run("examples", "fleuve", "--source", "books").splitlines()
    assert lines[0] == "books: rives.txt"
    assert {line.lower().rindex("  fleuve") for line in lines[1:]} == {lines[1].index("  fleuve")}


def test_no_rows_is_a_note_and_no_output(run, caplog):
    assert run("sketch", "fleuve", "--relation", "sur") == ""
    assert "has no sur for fleuve.n" in caplog.text
