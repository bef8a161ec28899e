"""The commands that write, each with what must hold wherever it is stopped."""

import shutil
from pathlib import Path

import duckdb

from tests.faults.folders import TOTAL, content, leftovers, small_warehouse
from tests.faults.processes import Command, count_lines

TEXT = "".join(
    f"Le {noun} {verb} une {thing} rouge.\n"
    for noun in ("chat", "chien", "juge")
    for verb in ("mange", "regarde", "cherche")
    for thing in ("pomme", "voiture")
)
# Three shards, merged in several partitions.
SMALL_SHARDS = {
    "wodis.corpus.stretches.LONGEST_STRETCH": 300,
    "wodis.corpus.analysis.CHARACTERS_PER_SHARD": 200,
    "wodis.corpus.merge.ROWS_PER_MERGE": 20,
}
CONLLU = "1\tIl\til\tPRON\t_\t_\t2\tnsubj\t_\t_\n2\tlit\tlire\tVERB\t_\t_\t0\troot\t_\t_\n" + (
    "3\tBalzac\tBalzac\tPROPN\t_\t_\t2\tobj\t_\t_\n\n"
)


class Scenario:
    """Runs its command once undisturbed, to learn the right result and the lines that it goes through."""

    starter_content = None

    def __init__(self, folder: Path):
        self.inputs, self.trial = folder, folder / "trial"
        self.warehouse = self.trial / "w"
        self.template = small_warehouse(folder / "template", self.starter_content)
        self.prepare()
        self.before = content(self.template)
        # The first run fills the cache, so that later ones all take the same lines.
        for _ in range(2):
            self.reset()
            self.visits = self.start(fault=count_lines).finish().visits
        self.after = content(self.warehouse)

    def prepare(self):
        pass

    def file(self, name, text):
        (self.inputs / name).write_text(text, encoding="utf-8")
        return self.inputs / name

    def reset(self):
        shutil.rmtree(self.trial, ignore_errors=True)
        shutil.copytree(self.template, self.warehouse)

    def start(self, **options):
        return Command(*self.arguments(), "-w", self.warehouse, constants=SMALL_SHARDS, **options)

    def verify(self):
        """The warehouse is the old one or the new one, and running again ends on the new one."""
        assert self.before != self.after
        assert content(self.warehouse) in (self.before, self.after)
        self.run_again()
        assert content(self.warehouse) == self.after
        assert leftovers(self.warehouse) == set()

    def run_again(self):
        self.start().finish()


class LoadTriples(Scenario):
    def arguments(self):
        rows = "head\thead_pos\trelation\tdependent\tdependent_pos\tfreq\nchat\tn\tet\tchien\tn\t5\n"
        return "load", "triples", self.file("more.tsv", rows)


class LoadConllu(Scenario):
    def arguments(self):
        return "load", "conllu", self.file("parsed.conllu", CONLLU)


class LoadText(Scenario):
    starter_content = "nothing"

    def arguments(self):
        return "load", "text", self.file("story.txt", TEXT)


class Unload(Scenario):
    def arguments(self):
        return "unload", "tiny"

    def run_again(self):
        is_done = content(self.warehouse) == self.after
        self.start().finish(1 if is_done else 0)


class Fit(Scenario):
    starter_content = "nothing"

    def prepare(self):
        synonyms = self.file("synonyms.tsv", "avocat\tdéfenseur\navocat\tcabinet\navocat\tjuriste\n")
        Command("load", "thesaurus", synonyms, "-w", self.template).finish()

    def arguments(self):
        sentences = self.file("sentences.tsv", "id\tsentence\n1\tUn [avocat] plaide.\n")
        return "fit", sentences, self.file("gold.txt", "avocat.n 1 :: cabinet 3; juriste 1;\n")


class Export(Scenario):
    """Replaces an older export."""

    def arguments(self):
        return "export", self.trial / "out.duckdb", "--force"

    def reset(self):
        super().reset()
        (self.trial / "out.duckdb").write_bytes(b"older")

    def verify(self):
        if (self.trial / "out.duckdb").read_bytes() != b"older":
            self.verify_export()
        self.run_again()
        self.verify_export()
        assert {file.name for file in self.trial.iterdir()} == {"w", "out.duckdb"}
        assert content(self.warehouse) == self.before

    def verify_export(self):
        with duckdb.connect(self.trial / "out.duckdb", read_only=True) as exported:
            assert exported.execute(TOTAL).fetchall() == [(140,)]
            assert exported.execute("select source from credits").fetchall() == [("tiny",)]


class FirstUse(Scenario):
    """Builds derived tables in an empty cache."""

    def arguments(self):
        return "sql", f"select ({TOTAL}), (select sum(freq) from cooccurrences)", "--format", "csv"

    def start(self, **options):
        return super().start(cache=self.trial / "cache", **options)

    def verify(self):
        assert self.start().finish().stdout.split()[-1] == "140,280"
        assert {file.suffix for file in self.trial.glob("cache/tables/*")} <= {".duckdb", ".lock"}
        assert content(self.warehouse) == self.before


SCENARIOS = {
    "load-triples": LoadTriples,
    "load-conllu": LoadConllu,
    "load-text": LoadText,
    "unload": Unload,
    "fit": Fit,
    "export": Export,
    "first-use": FirstUse,
}
