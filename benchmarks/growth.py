"""Builds a warehouse with ten times the starter's distinct triples, under a memory cap."""

import os
import statistics

from benchmarks.timing import apart, command, row, seconds
from benchmarks.treebank_sentences import bracketed
from benchmarks.views import SAMPLE, view_queries
from wodis import paths
from wodis.engine.session import Session
from wodis.maintenance.build import stored_models
from wodis.storage.change import changing
from wodis.storage.create import create_warehouse
from wodis.storage.manifest import Source

# Each copy keeps one end of every triple, and moves the other to a word of about the same rank: frequencies
# stay Zipf-shaped. The ranks past the starter's vocabulary are new words.
COPY = """
with ranked as (
    select lemma, pos, row_number() over (partition by pos order by freq desc, lemma) as rank from words
),
moved as (
    select
        source_triples.*,
        (rank * (1 + hash(head, relation, dependent, {copy}) % 1000 / 400))::bigint + {copy} as moved
    from source_triples join ranked on {end} = lemma and {end}_pos = pos
)
select moved.* exclude (moved, source) replace (coalesce(lemma, 'mot' || moved) as {end})
from moved left join ranked on moved = rank and {end}_pos = pos"""
DISTINCT = """select count(*) from (
    select distinct hash(head, head_pos, relation, dependent, dependent_pos) from source_triples)"""


def _enlarge(folder):
    starter, session = Session(), Session(folder)
    wanted = 10 * starter.rows(DISTINCT)[0][0]
    for copy in range(1, 30):
        end = "head" if copy % 2 else "dependent"
        session.connection.register("copied", starter.arrow(COPY.format(copy=copy, end=end)))
        with changing(session) as change:
            file = change.write("source_triples", "select * from copied")
            change.manifest.sources.append(Source(f"copy-{copy}", "triples", files=[file]))
        if copy >= 9 and (distinct := session.rows(DISTINCT)[0][0]) >= wanted:
            break
    session.close()
    return distinct


def _medians(pairs):
    """The starter's and the large warehouse's, from measures taken in turn."""
    return [statistics.median(side) for side in zip(*pairs, strict=True)]


def _compare_views(caches):
    sessions = []
    for folder, cache in caches.items():
        os.environ["WODIS_CACHE"] = str(cache)
        sessions.append(Session(folder))
        sessions[-1].require(*stored_models())
    for name, queries in view_queries(sessions[0]).items():
        before, after = _medians([[seconds(session.arrow, sql) for session in sessions] for sql in queries])
        few, many = _medians([[len(session.arrow(sql)) for session in sessions] for sql in queries])
        row(
            f"`{name}`",
            f"{1000 * after:.0f} ms",
            f"{after / before:.1f} times",
            f"{few:.0f}, {many:.0f} rows",
        )


def _compare_commands(caches, data):
    words = [word for word, _ in Session().rows(SAMPLE)]
    sentences = list(bracketed(data / "treebanks", len(words)))
    runs = dict.fromkeys(["substitute", "substitute --method wodis"], sentences)
    for name, inputs in (runs | dict.fromkeys(["spec", "sketch", "senses", "neighbours"], words)).items():
        before, after = _medians(
            [command(*name.split(), given, "--warehouse", at, cache=caches[at]).seconds for at in caches]
            for given in inputs
        )
        row(f"`wodis-sql {name}`", f"{after:.2f} s", f"{after / before:.1f} times")


def growth(data, scratch):
    create_warehouse(large := scratch / "large", "starter")
    distinct = apart(_enlarge, large)
    caches = {paths.STARTER: scratch / "small-cache", large: scratch / "cache"}
    small, built = (command("build", "--memory", "6GB", "--warehouse", at, cache=caches[at]) for at in caches)
    row("Starter", "{:.0f} s, {:.1f} GB".format(*small))
    row(
        f"{distinct:,} triples",
        "{:.0f} s, {:.1f} GB".format(*built),
        f"{built.seconds / small.seconds:.1f} times",
    )
    _compare_commands(caches, data)
    _compare_views(caches)
