"""The table reader."""

import io
import itertools
import random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from wodis import InputError
from wodis.readers import text
from wodis.readers.batches import table_batches
from wodis.readers.delimited import records
from wodis.readers.tables import find_table

ROWS = [["null", "1200"], ["nan", "3"]]


def table_of(file):
    return find_table(file, {"word": ("mot",)}, {"freq": ("frequence",)})


def cells(file):
    return [row for _, row in table_of(file).rows()]


def parquet(**columns):
    pq.write_table(pa.table(columns), buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "word,freq\nnull,1200\nnan,3\n",
        "word;freq\nnull;1200\nnan;3\n",
        "word\tfreq\nnull\t1200\nnan\t3\n",
        "word|freq\nnull|1200\nnan|3\n",
        " WORD , Freq\n null , 1200\nnan,3\n",
        "Mot;Fréquence;Note\nnull;1200;a, b\nnan;3\n",
        "freq,note,word\n1200,,null\n3,,nan\n",
        ",word,freq\n0,null,1200\n1,nan,3\n",
        '"word","freq"\n"null","1200"\n"nan", "3"\n',
        "Mes mots, mai 2024;;\n;;\nword;freq;\nnull;1200;\n;;\n\nnan;3;\n",
        "sep=;\nword;freq\nnull;1200\nnan;3\n",
        "word,freq\nnull,1200\nword,freq\nnan,3\n",
        "```csv\n# counts\nword,freq\nnull,1200\n# more\nnan,3\n```\n",
        '{"word": "null", "freq": 1200}\n\n{"freq": 3.0, "word": "nan", "more": [1]}\n',
        '[\n {"Word": "null", "Freq": 1200},\n {"Word": "nan", "Freq": 3}\n]',
        parquet(WORD=["null", None, "nan"], freq=[1200.0, None, 3.0], more=[[1], [], []]),
    ],
    ids=range(16),
)
def test_every_layout_gives_the_same_rows(opened, content):
    file = opened(content)
    assert cells(file) == ROWS
    assert [list(row.values())[1:] for b in table_batches(table_of(file)) for row in b.to_pylist()] == ROWS


def test_a_single_column_keeps_its_commas(opened):
    assert cells(opened('word\na, b\n"c, ""d"""\n')) == [["a, b", ""], ['c, "d"', ""]]
    assert cells(opened("word;;\na, b;;\n")) == [["a, b", ""]]


@pytest.mark.parametrize("delimiter", ",\t")
def test_a_quoted_cell_may_span_lines(opened, delimiter):
    content = 'word,freq\n"a\n\nb",1\nc,2\n'.replace(",", delimiter)
    assert list(table_of(opened(content)).rows()) == [(2, ["a\n\nb", "1"]), (5, ["c", "2"])]


def test_quotes_that_enclose_no_cell_are_text(opened):
    words = ['"oui', 'non"', '"Bien", dit-il', 'l"eau', '"']
    assert cells(opened("word\tfreq\n" + "".join(f"{word}\t1\n" for word in words))) == [
        [w, "1"] for w in words
    ]


def test_stray_quotes_do_not_make_the_reader_look_far_ahead(opened):
    drawn = itertools.count()
    endless = ((next(drawn), 'a"\t"b') for _ in range(10_000))
    assert next(records(opened(""), endless, "\t", 2)) == (0, ['a"', '"b'])
    assert next(drawn) < 10


def test_prose_that_names_a_column_is_no_table(opened):
    assert table_of(opened("Un chapitre\nMot\nUne lettre, mot, phrase.\n")) is None


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,freq\na,1\nb,c,2\n", "line 3: the row has 3 cells where 2 are expected. Put quotes"),
        ('word,freq\n"a,1\nb,2\n', "line 2: a cell opens with a quote that is never closed"),
        ("word,Word\na,b\n", "line 1: two columns are called `word`"),
        ('{"word": "a"}\n{"word": \n', "line 2: this is not valid JSON"),
        ('{"word": "a"}\n3\n', "line 2: '3' is not a JSON object"),
        ('{"word": ["a"]}\n', "line 1: a cell holds"),
        ('{"word": ' + "[" * 100_000, "line 1: .* nesting too deep"),
        ('{"text": "a"}\n', "no column `word`, only 'text'"),
        (parquet(word=["a"])[:-9], "not whole, uncompressed Parquet"),
        (parquet(word=[["a"]]), "neither text nor numbers"),
    ],
    ids=range(10),
)
def test_faults_are_placed(opened, content, message):
    with pytest.raises(InputError, match=message):
        cells(opened(content))


@pytest.mark.parametrize("seed", range(20))
def test_arrow_batches_equal_the_rows_read_one_by_one(opened, monkeypatch, seed):
    monkeypatch.setattr(text, "BLOCK_BYTES", 40)
    unusual = ["", ";", " a\xa0; 1 ", '"b;c";2', "word;freq", "# note", "#tag;3", "d", "e;4;"]
    body = random.Random(seed).choices([*unusual, *["été;5"] * 30], k=60)
    table = table_of(opened("\n".join(["A title", "", "word;freq", *body])))
    batched = [tuple(row.values()) for batch in table_batches(table) for row in batch.to_pylist()]
    assert batched == [(line, *row) for line, row in table.rows()]
