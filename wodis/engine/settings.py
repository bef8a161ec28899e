"""The warehouse's settings: defaults from `sql/settings/*.tsv`, changes from the manifest."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wodis import paths
from wodis.engine.quoting import literal
from wodis.errors import WodisError

LARGEST_COUNT = 100_000
_USE = re.compile(r"\bsetting\('(\w+)'\)")


@dataclass(frozen=True)
class Setting:
    name: str
    type: str
    default: str
    description: str

    def clean(self, value: str) -> str:
        """The value as it is stored: a count from 1 up, a weight, or words between single spaces."""
        if self.type == "words":
            return " ".join(dict.fromkeys(value.replace(",", " ").lower().split()))
        if self.type == "weight":
            if not re.fullmatch(r"[-+]?[0-9]{1,4}([.,][0-9]{1,12})?", value.strip()):
                raise WodisError(f"{self.name} takes a number such as 0.5 or -2, not {value!r}.")
            return str(float(value.replace(",", ".")))
        if not re.fullmatch(r"[0-9]{1,6}", value.strip()) or not 1 <= int(value) <= LARGEST_COUNT:
            raise WodisError(f"{self.name} takes a whole number from 1 to {LARGEST_COUNT}, not {value!r}.")
        return str(int(value))


@cache
def all_settings() -> dict[str, Setting]:
    files = sorted((paths.SQL / "settings").glob("*.tsv"))
    rows = (line.split("\t") for file in files for line in file.read_text(encoding="utf-8").splitlines()[1:])
    return {row[0]: Setting(*row) for row in rows}


def find_setting(name: str) -> Setting:
    if name not in all_settings():
        near = difflib.get_close_matches(name, all_settings(), 1)
        hint = f"Did you mean {near[0]}?" if near else "`wodis-sql settings` lists them."
        raise WodisError(f"There is no setting {name!r}. {hint}")
    return all_settings()[name]


def current_values(changes: Mapping[str, str]) -> dict[str, str]:
    return {name: changes.get(name, setting.default) for name, setting in all_settings().items()}


def settings_used_by(sql: str) -> list[str]:
    return _USE.findall(sql)


def settings_query(changes: Mapping[str, str]) -> str:
    """The rows of the `settings` view."""
    values = current_values(changes)
    rows = ", ".join(
        f"({', '.join(map(literal, (name, values[name], setting.default, setting.description)))})"
        for name, setting in all_settings().items()
    )
    return f"select * from (values {rows}) as settings (name, value, default_value, description)"


def setting_expression(changes: Mapping[str, str]) -> str:
    """The body of `setting(name)`. It folds to a constant, so a setting costs no join."""
    cases = " ".join(f"when {literal(k)} then {literal(v)}" for k, v in current_values(changes).items())
    return f"case setting_name {cases} end"
