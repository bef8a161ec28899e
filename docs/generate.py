"""Writes commands.md and schema.md, and the results of the docs' examples: `python -m docs.generate`."""

import contextlib
import inspect
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import typer

from docs.examples import DOCS, with_results
from wodis import paths
from wodis.cli.application import application
from wodis.cli.output import Format
from wodis.engine.models import Model, all_models, models_used_by, parents
from wodis.engine.session import Session
from wodis.explore.catalog import columns_of, public_models
from wodis.storage.manifest import Manifest, write_manifest

_ORIGIN = "This page is written by `python -m docs.generate`, from"
_SHARED_OPTIONS = ("warehouse", "threads", "memory", "format", "output_file", "show_sql")
# In the order of the data's way.
_FOLDERS = ("corpus", "lexicon", "tagger", "query", "wodis", "blend", "answers", "explore", "settings")


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def commands(command: Any = None, name: str = "") -> Iterator[tuple[str, Any]]:
    """Each command that can be run, under its whole name."""
    for word, child in (command or typer.main.get_command(application())).commands.items():
        if hasattr(child, "commands"):
            yield from commands(child, f"{name}{word} ")
        elif not child.hidden:
            yield name + word, child


def _usage(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        name = (parameter.metavar or parameter.name.upper()).strip("[].") + "..." * (parameter.nargs == -1)
        return name if parameter.required else f"[{name}]"
    flags = ", ".join(parameter.opts + parameter.secondary_opts)
    return flags if parameter.is_flag else f"{flags} {parameter.metavar or parameter.name.upper()}"


def _parameter_table(parameters: Iterable[Any]) -> str:
    def meaning(parameter: Any) -> str:
        has_default = parameter.default is not None and not isinstance(parameter.default, bool)
        return str(parameter.help) + (f" Default: {parameter.default}." if has_default else "")

    return _table(("Argument or option", "Meaning"), ((f"`{_usage(p)}`", meaning(p)) for p in parameters))


def commands_page() -> Iterator[str]:
    found = dict(commands())
    yield f"# Commands\n\n{_ORIGIN} each command's `--help`."
    summaries = ((name, command.help.split("\n\n")[0].replace("\n", " ")) for name, command in found.items())
    yield _table(("Command", "What it does"), ((f"[{n}](#{n.replace(' ', '-')})", s) for n, s in summaries))
    yield "## Shared options\n\nResults go to stdout; progress and notes go to stderr."
    yield f"The formats are {', '.join(Format)}. Only `substitute` writes semdis."
    yield _parameter_table(p for p in found["sketch"].params if p.name in _SHARED_OPTIONS)
    for name, command in found.items():
        own = [p for p in command.params if p.name not in _SHARED_OPTIONS]
        arguments = [_usage(p) for p in own if p.param_type_name == "argument"]
        prose, _, example = inspect.cleandoc(command.help).partition("Example: ")
        yield f"## {name}\n\n`{' '.join(['wodis-sql', name, *arguments])}`\n\n{prose.strip()}"
        yield f"```console\n$ {' '.join(example.split())}\n```"
        if own:
            yield _parameter_table(own)
        if shared := [f"`{p.opts[0]}`" for p in command.params if p.name in _SHARED_OPTIONS]:
            yield f"Shared options: {', '.join(shared)}."


@cache
def public_columns() -> dict[str, list[tuple[str, str, str | None]]]:
    """The columns of each public model, found on an empty warehouse."""
    with tempfile.TemporaryDirectory() as folder:
        write_manifest(Path(folder), Manifest())
        with contextlib.closing(Session(Path(folder))) as session:
            session.require(*(model.name for model in public_models()))
            return {model.name: columns_of(session.connection, model) for model in public_models()}


def _folder(name: str) -> str:
    return all_models()[name].path.relative_to(paths.SQL).parts[0]


@cache
def _upstream(name: str) -> frozenset[str]:
    return frozenset(parents(name)).union(*map(_upstream, parents(name)))


def _nearest(name: str) -> list[str]:
    """The relations that a model reads, less those that it reaches through another."""
    bound = (used for query in all_models()[name].bindings.values() for used in models_used_by(query))
    read = {parent for parent in (*parents(name), *bound) if all_models()[parent].kind != "function"}
    read -= {name}
    return sorted(read.difference(*map(_upstream, read)))


def _diagram(folder: str, public: list[str]) -> str:
    """A Mermaid chart of a folder's public models, its steps that lead to them, and what those read."""
    drawn, arrows = list(public), []
    for name in drawn:
        arrows += [(parent, name) for parent in _nearest(name)]
        drawn += [parent for parent in _nearest(name) if _folder(parent) == folder and parent not in drawn]

    def node(name: str) -> str:
        model = all_models()[name]
        shape = "[({})]" if model.stored or model.kind == "table" else "({})"
        return name + shape.format(name) + ("" if model in public_models() else ":::step")

    lines = [f"{node(parent)} --> {node(child)}" for parent, child in arrows]
    style = "classDef step fill:none,stroke:#999,stroke-dasharray:3"
    return "```mermaid\n" + "\n    ".join(["flowchart TD", style, *lines]) + "\n```" if lines else ""


def _reference(model: Model) -> Iterator[str]:
    prose, _, example = model.comment.partition(" Example: ")
    yield f"### {model.name}"
    yield f"`{model.name}{model.parameters}`" if model.parameters else ""
    yield prose
    yield f"```sql\n{example}\n```" if example else ""
    rows = (
        (f"`{name}`", "struct[]" if type_.startswith("struct") else type_, str(comment))
        for name, type_, comment in public_columns()[model.name]
    )
    yield _table(("Column", "Type", "Meaning"), rows)


def schema_page() -> Iterator[str]:
    yield f"# SQL schema\n\n{_ORIGIN} the files in `sql/`."
    yield (
        "`wodis-sql views NAME` shows the same, with the definition. A name with parameters is a table\n"
        "macro; give the optional ones with `:=`. In the diagrams, a cylinder is stored, a dashed shape is\n"
        "an internal step, and an arrow that a longer path implies is left out."
    )
    folders: dict[str, list[str]] = {folder: [] for folder in _FOLDERS}
    for model in public_models():
        folders.setdefault(_folder(model.name), []).append(model.name)
    links = ((f"`sql/{f}/`", ", ".join(f"[{n}](#{n})" for n in names)) for f, names in folders.items())
    yield _table(("Folder", "Views and macros"), links)
    for folder, names in folders.items():
        yield f"## sql/{folder}/"
        yield _diagram(folder, names)
        for name in names:
            yield from _reference(all_models()[name])


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _refreshed(page: str) -> str:
    return with_results((DOCS / page).read_text(encoding="utf-8"))


PAGES: dict[str, Callable[[], str]] = {
    "commands.md": lambda: _page(commands_page()),
    "schema.md": lambda: _page(schema_page()),
    "cookbook.md": lambda: _refreshed("cookbook.md"),
    "workbench.md": lambda: _refreshed("workbench.md"),
    "../README.md": lambda: _refreshed("../README.md"),
}

if __name__ == "__main__":
    for page, text in PAGES.items():
        (DOCS / page).write_text(text(), encoding="utf-8")
