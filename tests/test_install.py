"""The wheel, away from the checkout and from the network."""

import os
import subprocess
import sys
import zipfile

from tests.conftest import ROOT

OFFLINE = """
import socket, sys
def refuse(*arguments):
    raise OSError("offline")
socket.socket.connect = socket.getaddrinfo = refuse
import wodis.cli
print(wodis.__file__)
wodis.cli.main()
"""


def test_the_wheel_substitutes_offline(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        scripts = wheel.read(next(name for name in wheel.namelist() if name.endswith("entry_points.txt")))
    assert b"wodis-sql = wodis.cli:main" in scripts
    result = subprocess.run(
        [sys.executable, "-c", OFFLINE, "substitute", "La police a [arrêté] le suspect."],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site"), "HOME": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stdout.startswith(str(tmp_path / "site")), result.stderr
    assert "La police a appréhendé le suspect." in result.stdout, result.stderr


def test_the_starter_keeps_to_its_budget():
    sizes = [file.stat().st_size for file in (ROOT / "warehouse").rglob("*") if file.is_file()]
    assert max(sizes) < 50_000_000
    assert sum(sizes) < 60_000_000
