"""XML is read with no DTD and no entity of the file's own."""

import pytest

from wodis import InputError
from wodis.readers import markup
from wodis.readers.markup import elements


def texts(file):
    return [(line, element.text) for line, element in elements(file, ["b"])]


def test_a_dtd_is_not_read(opened, saved):
    dtd = saved('<!ENTITY own "read">', "own.dtd")
    start = f'<!DOCTYPE a SYSTEM "{dtd.as_uri()}">\n'
    assert texts(opened(f"{start}<a><b>&eacute;t&#233; &amp;</b></a>")) == [(2, "été &")]
    with pytest.raises(InputError, match="line 2: the entity &own; is unknown"):
        texts(opened(f"{start}<a><b>&own;</b></a>"))


@pytest.mark.parametrize("entity", ['x "&y;&y;"', 'x SYSTEM "notes.txt"', '% x SYSTEM "notes.dtd"'])
def test_a_declared_entity_is_refused(opened, entity):
    with pytest.raises(InputError, match="line 1: it declares the entity x"):
        texts(opened(f"<!DOCTYPE a [<!ENTITY {entity}>]><a><b>&x;</b></a>"))


def test_latin9_is_read_where_it_is_declared(opened):
    content = '<?xml version="1.0" encoding="ISO-8859-15"?><a><b>cœur</b></a>'
    assert texts(opened(content.encode("iso8859-15"))) == [(1, "cœur")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n<a>\n<b>x & y</b></a>", "line 3: the XML is not well formed .* `&amp;`"),
        ("<a>\n<b>x</b>\n<b>y", "line 3: .* truncated"),
        ("<a>" * 200, "nested over 100 deep"),
        ("<a><b>" + "x" * 2000, "no <b> ends within 1,000 characters"),
    ],
    ids=range(4),
)
def test_faults_are_placed(opened, monkeypatch, content, message):
    monkeypatch.setattr(markup, "LONGEST_LINE", 1000)
    with pytest.raises(InputError, match=message):
        texts(opened(content))
