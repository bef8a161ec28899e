import html
import json
import re
import unicodedata
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from wodis.web.pages import around
from wodis.web.panels import NAMES

SENTENCE = "Cet [avocat] plaide."
ASKED = {"sentence": SENTENCE, "word": "fleuve", "top": 3}


@pytest.fixture
def fetch(site):
    """Returns an answer's status and text."""

    def request(path, body=None, headers=None, **arguments):
        asked = Request(f"{site}{path}?{urlencode(arguments)}", body, headers or {})
        try:
            with build_opener(ProxyHandler({})).open(asked, timeout=60) as answer:
                return answer.status, answer.read().decode()
        except HTTPError as refusal:
            return refusal.code, refusal.read().decode()

    return request


@pytest.mark.parametrize("name", NAMES)
def test_a_panel_comes_as_json_as_csv_and_as_the_sql_that_gives_it(fetch, run, tagged_world, name):
    asked = {"synset": "00000003-n"} if name.startswith("synset") else ASKED
    rows = json.loads(fetch(f"/api/{name}", **asked)[1])
    assert rows
    sql = fetch(f"/api/{name}", format="sql", **asked)[1]
    assert json.loads(run("sql", "-f", "json", stdin=sql, folder=tagged_world.folder)) == rows
    lines = fetch(f"/api/{name}", format="csv", **asked)[1].splitlines()
    assert (lines[0], len(lines)) == ("\ufeff" + ",".join(rows[0]), len(rows) + 1)


def test_a_script_may_post_json(fetch):
    body = json.dumps({"sentence": "Cet avocat plaide.", "target": "avocat", "top": 2, "pos": None})
    assert fetch("/api/substitute", body.encode()) == fetch("/api/substitute", sentence=SENTENCE, top=2)


def test_a_download_keeps_a_formula_as_text(fetch):
    assert ",'=1+1," in fetch("/api/sketch", word="manger", format="csv")[1]


@pytest.mark.parametrize(
    ("path", "asked", "status", "message"),
    [
        ("/api/sql", {"query": "select 1"}, 404, "Ask for one of"),
        ("/api/sketch", {}, 400, "Give a word"),
        ("/api/sketch", {"word": "x' or true --"}, 400, "not in this warehouse"),
        ("/api/sketch", {"word": "fleuve", "top": "1; select 1"}, 400, "whole number"),
        ("/api/sketch", {"word": "fleuve", "format": "xml"}, 400, "json, csv or sql"),
        ("/api/substitute", {"sentence": "Cet avocat plaide."}, 400, "brackets"),
        ("/api/substitute", {"sentence": SENTENCE, "method": "x"}, 400, "blend or wodis"),
        ("/api/substitute", {"body": b"[1]"}, 400, "Send a JSON object"),
        ("/api/substitute", {"body": b"[" * 50_000}, 400, "Send a JSON object"),
        ("/api/substitute", {"body": b" " * 60_001}, 413, "at most 60,000 bytes"),
        ("/api/substitute", {"sentence": "a" * 60_001}, 414, "at most 60,000 bytes"),
        ("/", {"sentence": "a " * 1001}, 400, "2,000 characters at most"),
        ("/word", {"word": "fleuev"}, 400, "Did you mean fleuve"),
        ("/word", {"word": "\0"}, 400, "not in this warehouse"),
        ("/synset", {"synset": "1"}, 400, "There is no synset"),
        ("/word", {"word": "fleuve", "body": b"{}"}, 405, "Method Not Allowed"),
        ("/word", {"word": "fleuve", "headers": {"Host": "wodis.invalid"}}, 400, "Invalid host"),
    ],
)
def test_a_bad_request_gets_its_cause(fetch, path, asked, status, message):
    answer = fetch(path, **asked)
    assert answer[0] == status
    assert message in answer[1]


@pytest.mark.parametrize("opening", ["", "🙂 ", "[3] ", unicodedata.normalize("NFD", "Été : ")])
def test_the_word_that_is_clicked_is_the_one_replaced(fetch, opening):
    sentence = f"{opening}L’avocat plaide."
    at = re.search(r'value="([\d-]+)"[^>]*>avocat<', fetch("/", sentence=sentence)[1])[1]
    page = html.unescape(fetch("/", sentence=sentence, at=at)[1])
    assert "Le <mark>juriste</mark> plaide." in page


@pytest.mark.parametrize("at", ["5-2", "0-999", "50-60", "3-4", "x"])
def test_a_stray_position_still_gives_a_page(fetch, at):
    assert fetch("/", sentence="Cet avocat plaide.", at=at)[0] == 200


def test_the_substitute_is_marked_where_the_target_was():
    assert around("Cet animal a un mal rare.", "mal", 17) == ("Cet animal a un ", "mal", " rare.")
