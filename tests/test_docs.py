"""The docs cover the interface, are up to date, and their examples run."""

import re

import pytest

from docs.examples import DOCS, with_results
from docs.generate import PAGES, commands, public_columns
from wodis import Warehouse, WodisError
from wodis.explore.catalog import public_models

DECIMAL = re.compile(r"\d+\.\d+")
ADVICE = "Run `python -m docs.generate`."


def decimals(text):
    return [float(number) for number in DECIMAL.findall(text)]


def test_every_command_has_help_an_example_and_a_python_method():
    faults = []
    for name, command in commands():
        faults += [f"{name}: no help for {p.name}" for p in command.params if not p.help]
        if f"Example: wodis-sql {name}" not in (command.help or ""):
            faults.append(f"{name}: no example")
        method = getattr(Warehouse, name.replace(" ", "_"), None)
        if not (method and method.__doc__):
            faults.append(f"{name}: no documented method")
    assert faults == []


def test_every_public_view_and_column_has_a_comment():
    assert [model.name for model in public_models() if not model.comment] == []
    columns = public_columns().items()
    assert [f"{view}.{name}" for view, found in columns for name, _, comment in found if not comment] == []


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_up_to_date_and_its_examples_run(page):
    shown, fresh = (DOCS / page).read_text(encoding="utf-8"), PAGES[page]()
    assert DECIMAL.sub("#", shown) == DECIMAL.sub("#", fresh), ADVICE
    # Word vectors come from a factorisation, whose last digits vary with the processor.
    assert decimals(shown) == pytest.approx(decimals(fresh), rel=0.005), ADVICE


def test_the_examples_in_the_views_comments_run():
    text = (DOCS / "schema.md").read_text(encoding="utf-8")
    assert with_results(text) == text


def test_a_wrong_example_is_caught():
    page = "```sh\nwodis-sql sql 'select 6 * 7 as n' | tail -1\n```\n\n```text\n41\n```\n"
    assert with_results(page) == page.replace("41", "42")
    with pytest.raises(RuntimeError, match="No such option"):
        with_results("```sh\nwodis-sql views --everything\n```\n")
    with pytest.raises(WodisError, match="no view"):
        with_results("```sh\nwodis-sql views nothing\n```\n")
