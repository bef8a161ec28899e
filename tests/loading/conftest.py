import itertools

import pytest

from wodis import InputError, Warehouse
from wodis.readers.files import Input
from wodis.storage.manifest import Manifest, write_manifest


@pytest.fixture
def saved(tmp_path):
    """Writes text or bytes to a new file, and returns its path."""
    folders = (tmp_path / f"files-{number}" for number in itertools.count())

    def save(content, name="sample.txt"):
        path = next(folders) / name
        path.parent.mkdir(parents=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def opened(saved):
    """The same, as the readers take it."""
    return lambda content, name="sample.txt": Input(saved(content, name), name, name)


class Loader(Warehouse):
    def rows(self, sql):
        return self._session.rows(sql)

    def stored(self, table, columns="* exclude (source)"):
        return self.rows(f"select {columns} from {table} order by all")

    def refusal(self, kind, paths, **options):
        """The error of a load that must fail and leave every file as it was."""
        before = self.content()
        with pytest.raises(InputError) as caught:
            self.load(kind, paths, **options)
        assert self.content() == before
        return caught.value

    def content(self):
        files = (path for path in self.path.rglob("*") if path.is_file() and path.name != ".lock")
        return {path: path.read_bytes() for path in files}


@pytest.fixture
def warehouse(tmp_path):
    """An empty warehouse."""
    (folder := tmp_path / "warehouse").mkdir()
    write_manifest(folder, Manifest())
    with Loader(folder, threads=1) as loader:
        yield loader
