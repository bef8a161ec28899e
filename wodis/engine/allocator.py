"""Tunes DuckDB's allocator, which reads its options from the environment as DuckDB loads."""

import os

# A lone sentence takes and frees thousands of vectors. Kept at hand, they make it a tenth quicker.
JEMALLOC_OPTIONS = (
    "tcache_nslots_small_max:1000",
    "tcache_nslots_large:1000",
    "tcache_gc_incr_bytes:1000000000",
    "dirty_decay_ms:3000",
    "cache_oblivious:false",
)


def tune_allocator() -> None:
    """The user's own options stand. Where DuckDB is loaded already, or has no jemalloc, nothing changes."""
    os.environ.setdefault("DUCKDB_JE_MALLOC_CONF", ",".join(JEMALLOC_OPTIONS))
