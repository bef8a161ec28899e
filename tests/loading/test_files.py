"""Finding files, unpacking them, and decoding them."""

import gzip
import hashlib
import io
import os
import tarfile
import threading
import zipfile

import pytest

from tests.loading.forms import COMPRESSORS
from wodis import InputError, WodisError
from wodis.readers import files, text
from wodis.readers.files import gather, one_file
from wodis.readers.text import chunks, lines

PROSE = "".join(f"ligne {number} d’un cœur en été\n" for number in range(2000))


def read(file):
    return "".join(chunks(file))


def tar(members, mode="w"):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode=mode) as archive:
        for name, content in members.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def found(*paths, **options):
    with gather(paths, **options) as inputs:
        return {file.short_name: read(file) for file in inputs}


@pytest.mark.parametrize("method", COMPRESSORS)
def test_compression_is_known_by_content_and_parts_may_be_joined(opened, method):
    file = opened(COMPRESSORS[method](PROSE.encode()) * 2, "no-ending")
    assert read(file) == PROSE * 2
    assert file.checksum == hashlib.sha256(PROSE.encode() * 2).hexdigest()


@pytest.mark.parametrize("method", COMPRESSORS)
def test_a_truncated_file_is_refused(opened, method):
    with pytest.raises(InputError, match=r"sample\.txt: it is truncated or damaged .* again"):
        read(opened(COMPRESSORS[method](PROSE.encode())[:-20]))


@pytest.mark.parametrize("pack", [tar, lambda members: tar(members, "w:xz"), zipped])
def test_an_archive_gives_its_data_files(saved, pack):
    members = {"c/a.txt": b"un", "c/b.gz": gzip.compress(b"deux"), "c/README.md": b"x", "c/._a.txt": b"\0"}
    assert found(saved(pack(members))) == {"c/a.txt": "un", "c/b.gz": "deux"}


@pytest.mark.parametrize(("pack", "size"), [(tar, 1024), (tar, 2000), (zipped, 300)])
def test_a_truncated_archive_is_refused(saved, pack, size):
    with pytest.raises(InputError, match="truncated or damaged"):
        found(saved(pack({"a.txt": b"un", "b.txt": PROSE.encode()})[:size]))


def test_an_archive_writes_nothing_where_it_asks_and_leaves_nothing(saved, tmp_path):
    archive = saved(tar({str(tmp_path / "outside.txt"): b"un"}))
    with gather([archive]) as [file]:
        assert read(file) == "un"
    assert not file.path.exists() and not (tmp_path / "outside.txt").exists()


def test_an_archive_that_grows_without_bound_is_refused(saved, monkeypatch):
    monkeypatch.setattr(files, "SMALL_ARCHIVE", 1000)
    with pytest.raises(InputError, match="over 200 times its size"):
        found(saved(zipped({"a.txt": b"a" * 1_000_000})))


def test_a_spreadsheet_is_named(saved):
    with pytest.raises(InputError, match=r"spreadsheet.*Save it as CSV"):
        found(saved(zipped({"[Content_Types].xml": b"<Types/>"}), "counts.xlsx"))


def test_a_folder_is_read_in_order_less_what_is_no_data(tmp_path):
    content = {"b.txt": "deux", "a/z.txt": "un", "LICENSE": "x", ".git/x": "x", "empty.txt": "", "c.idx": "x"}
    for name, value in content.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(value)
    assert list(found(tmp_path, wanted=r"\.txt$").items()) == [("a/z.txt", "un"), ("b.txt", "deux")]
    with pytest.raises(WodisError, match="holds no file of the kind"):
        found(tmp_path, wanted=r"\.conllu$")
    with pytest.raises(InputError, match="it holds 3 files"), one_file(tmp_path):
        pass


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.tsv: there is no such file"):
        found(tmp_path / "absent.tsv")


def test_stdin_may_be_compressed(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress("été".encode()))))
    assert found("-") == {"stdin": "été"}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_can_be_read_twice(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[b"un"], daemon=True).start()
    with one_file(pipe) as file:
        assert [read(file), read(file)] == ["un", "un"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("block", [64, 101, 1000])
def test_the_first_accent_may_come_late_and_blocks_may_end_anywhere(opened, monkeypatch, encoding, block):
    monkeypatch.setattr(text, "BLOCK_BYTES", block)
    content = "plain line\n" * 300 + PROSE[:3000] + "un long été " * 300
    assert read(opened(content.replace("\n", "\r\n").encode(encoding))) == content


def test_accents_are_composed_across_blocks(opened, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", 101)
    assert read(opened("e\u0301te\u0301 " * 500)) == "été " * 500


def test_a_long_line_comes_in_bounded_chunks(opened, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", 100)
    assert max(map(len, chunks(opened("a" * 10_000)))) <= 200


def test_a_line_over_the_limit_is_refused(opened, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", 100)
    monkeypatch.setattr(text, "LONGEST_LINE", 1000)
    with pytest.raises(InputError, match="line 2: the line has over 1,000 characters"):
        list(lines(opened("un\n" + "a" * 1200 + "\n")))


def test_only_newlines_end_a_line_and_colours_are_dropped(opened):
    assert list(lines(opened("a\u2028b\x0cc\x85\n\x1b[01;31m\x1b[Kd\x1b[m"))) == [
        (1, "a\u2028b\x0cc\x85"),
        (2, "d"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "it is empty"),
        ("\ufeff \r\n".encode(), "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary file"),
        (b"un\ndeux\0\n", "line 2: it is a binary file"),
        ("été\nà\n".encode() + "été\n".encode("cp1252"), "line 3: this line is not in the encoding"),
        ("été\nété".encode()[:-1], "line 2: this line is not in the encoding"),
    ],
)
def test_what_is_not_text_is_refused(opened, content, message):
    with pytest.raises(InputError, match=message):
        read(opened(content))


def test_utf8_after_windows_text_is_not_misread(opened, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", 100)
    with pytest.raises(InputError, match="line 101: this line is not in the encoding"):
        read(opened("été\n".encode("cp1252") * 100 + "été\n".encode()))
