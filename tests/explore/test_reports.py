import io
import json

import pytest

from wodis.cli.terminal import print_table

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


@pytest.mark.parametrize(("count", "first_line"), [(2, ["c0", "c1"]), (8, ["c0", "un", "très", "long"])])
def test_a_wide_table_fits_a_terminal_with_its_words_whole(world, capsys, monkeypatch, count, first_line):
    monkeypatch.setenv("COLUMNS", "80")
    terminal = io.BytesIO()
    terminal.isatty = lambda: True
    cells = ", ".join(f"repeat('un très long embranchement ', 3) as c{n}" for n in range(count))
    print_table(world.execute(f"select {cells}"), terminal, hide=set(), header=True)
    printed = capsys.readouterr().out
    assert printed.split()[: len(first_line)] == first_line
    assert printed.count("embranchement") == 3 * count
    assert max(map(len, printed.splitlines())) <= 80
