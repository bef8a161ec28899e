"""Opens DuckDB the one way that the product uses it."""

import re
from dataclasses import dataclass

import duckdb

from wodis.engine import spill
from wodis.errors import WodisError

# On a long chain of CTEs the first takes a third of the planning time. The second sums a whole table
# before a join that would have kept a few rows of it.
UNHELPFUL_OPTIMISERS = "projection_pullup,partial_aggregate_pushdown"
SESSION_SETTINGS = "set enable_progress_bar = false; set python_enable_replacements = false"


@dataclass(frozen=True)
class Resources:
    """What DuckDB may use. None leaves its default: every core, and 80% of the memory."""

    threads: int | None = None
    memory: str | None = None

    def __post_init__(self) -> None:
        if self.threads is not None and self.threads < 1:
            raise WodisError("--threads takes a number from 1 up.")
        if self.memory is not None and not re.fullmatch(r"\d+(\.\d+)? ?[KMGT]i?B", self.memory, re.I):
            raise WodisError(f"--memory takes a size such as 4GB or 500MB, not {self.memory!r}.")


def connect(resources: Resources) -> duckdb.DuckDBPyConnection:
    config: dict[str, str | bool | int | float | list[str]] = {
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
        "disabled_optimizers": UNHELPFUL_OPTIMISERS,
        # A join with up to this many keys skips the row groups that hold none of them.
        "dynamic_or_filter_threshold": 500,
        # DuckDB makes this folder only if it spills, and removes it on closing.
        "temp_directory": str(spill.new_folder()),
    }
    if resources.threads:
        config["threads"] = resources.threads
    if resources.memory:
        config["memory_limit"] = resources.memory
    connection = duckdb.connect(config=config)
    connection.execute(f"{SESSION_SETTINGS}; set parquet_metadata_cache = true")
    return connection
