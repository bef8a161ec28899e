"""Where the package's own data and the user's cache are."""

import os
from pathlib import Path

import platformdirs

PathLike = str | os.PathLike[str]

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data inside the package; a checkout holds it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

SQL = _DATA / "sql"
STARTER = _DATA / "warehouse"


def cache_folder() -> Path:
    return Path(os.environ.get("WODIS_CACHE") or platformdirs.user_cache_dir("wodis-sql")).absolute()
