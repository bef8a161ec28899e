"""Builds a warehouse with ten times the starter's distinct triples, under a memory cap."""

import os
import statistics

from benchmarks.timing import apart, command, row
from benchmarks.views import view_latencies
from wodis.engine.session import Session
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


def growth(data, scratch):
    create_warehouse(large := scratch / "large", "starter")
    distinct = apart(_enlarge, large)
    before = view_latencies(Session())
    small = command("build", "--memory", "6GB", cache=scratch / "small-cache")
    built = command("build", "--memory", "6GB", "--warehouse", large, cache=scratch / "cache")
    row("Starter", "{:.0f} s, {:.1f} GB".format(*small))
    row(
        f"{distinct:,} triples",
        "{:.0f} s, {:.1f} GB".format(*built),
        f"{built.seconds / small.seconds:.1f} times",
    )
    os.environ["WODIS_CACHE"] = str(scratch / "cache")
    for name, times in view_latencies(Session(large)).items():
        after, earlier = statistics.median(times), statistics.median(before[name])
        row(f"`{name}`", f"{after:.0f} ms", f"{after / earlier:.1f} times")
