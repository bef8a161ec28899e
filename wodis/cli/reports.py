"""The corpus tools' rows, laid out for the eye. Headings are bold on a terminal; all is plain elsewhere."""

import itertools
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from wodis.cli.output import Output
from wodis.cli.terminal import printable
from wodis.explore.listing import Description
from wodis.explore.rows import Row, grouped

NARROWEST, WIDEST, SKETCH_BLOCK, BAR = 60, 160, 38, 12
# Marks that `show` turns into escape codes or drops. No text holds them, as `printable` has seen to.
_BOLD, _PLAIN = "\x0e", "\x0f"


def show(output: Output, lines: Iterable[str]) -> None:
    with output.opened() as stream:
        styled = stream.isatty() and not os.environ.get("NO_COLOR")
        codes = str.maketrans({_BOLD: "\x1b[1m" if styled else "", _PLAIN: "\x1b[0m" if styled else ""})
        text = "\n".join(line.translate(codes).rstrip() for line in lines).strip("\n")
        stream.write(f"{text}\n".encode() if text else b"")


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, NARROWEST), WIDEST) if sys.stdout.isatty() else 80


def _bold(text: str) -> str:
    return f"{_BOLD}{text}{_PLAIN}"


def _fit(value: object, width: int) -> str:
    text = printable(value)
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


def _wrapped(label: str, value: object, indent: int = 2) -> list[str]:
    first = " " * indent + label
    return textwrap.wrap(
        printable(value),
        _width(),
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_on_hyphens=False,
    )


def _sense_heading(sense: Row) -> Iterator[str]:
    label = sense["label"] or "(a neighbour: the wordnet offers no candidate)"
    yield from map(_bold, _wrapped(f"{printable(sense['sense'])}  ", label, indent=0))
    kind = {"hypernym": "hypernyms:  ", "neighbour": "neighbour:  "}.get(sense["origin"], "candidates: ")
    yield from _wrapped(kind, sense["candidates"])
    yield from _wrapped("expansion:  ", sense["expansion"])
    yield from _wrapped(
        "merged in:  ", [other for other in sense["synsets"] or [] if other != sense["sense"]]
    )


def senses(rows: list[Row]) -> Iterator[str]:
    for (target, pos), group in itertools.groupby(rows, lambda row: (row["target"], row["pos"])):
        found = list(group)
        yield f"{printable(target)}.{pos}: {len(found)} sense{'s' * (len(found) > 1)}\n"
        for sense in found:
            yield from _sense_heading(sense)
            yield ""


def _bar(strength: float) -> str:
    whole, part = divmod(max(round(strength * BAR * 8), 1), 8)
    return ("█" * whole + " ▏▎▍▌▋▊▉"[part]).rstrip().ljust(BAR)


def _contexts(rows: list[Row]) -> Iterator[str]:
    if not rows:
        yield "  No context: the corpus links none of its words to the same word twice."
        return
    yield f"  {'context':<20} {'':<{BAR}} {'spec':>6}  from"
    for row in rows:
        context = _fit(f"{row['context']}.{row['context_pos']}", 20)
        start = f"  {context} {_bar(row['strength'])} {row['spec']:6.1f}  "
        shares = [f"{printable(share['lemma'])} {share['tfidf']:.0f}" for share in row["shares"]]
        count = len(shares)
        while (
            len(start + (text := ", ".join(shares[:count]) + ", …" * (count < len(shares)))) > _width()
            and count > 1
        ):
            count -= 1
        yield start + _fit(text, _width() - len(start))


def sense_spec(sense_rows: list[Row], context_rows: list[Row], top: int, distinctive: int) -> Iterator[str]:
    contexts = grouped(context_rows, "sense")
    for sense in sense_rows:
        own = contexts.get(sense["sense"], [])
        yield from _sense_heading(sense)
        if len(sense_rows) > 1:
            apart = sorted((row["contrast_rank"], row["context"]) for row in own if row["contrast"] > 0)
            yield from _wrapped("set apart:  ", [context for rank, context in apart if rank <= distinctive])
        yield from _contexts([row for row in own if row["rank"] and (not top or row["rank"] <= top)])
        yield ""


def synset_spec(synset: str, label: str, words: list[Row], rows: list[Row]) -> Iterator[str]:
    yield from map(_bold, _wrapped(f"{printable(synset)}  ", label, indent=0))
    yield from _wrapped("words: ", [word["lemma"] for word in words] or "none in French")
    yield from _contexts(rows)


def sketch(rows: list[Row]) -> Iterator[str]:
    yield f"{printable(rows[0]['lemma'])}.{rows[0]['pos']} (~): {rows[0]['word_freq']:,} links\n"
    blocks = [
        [_bold(_fit(f"{slot} {found[0]['slot_freq']:,}", 23)) + " freq dice  pmi"]
        + [f"  {_fit(r['collocate'], 19)}{r['freq']:7}{r['log_dice']:5.1f}{r['pmi']:5.1f}" for r in found]
        for slot, found in grouped(rows, "slot").items()
    ]
    across = (_width() + 4) // (SKETCH_BLOCK + 4)
    for start in range(0, len(blocks), across):
        for cells in itertools.zip_longest(*blocks[start : start + across], fillvalue=" " * SKETCH_BLOCK):
            yield "    ".join(cells)
        yield ""


def difference(rows: list[Row], one: str, other: str) -> Iterator[str]:
    def side(freq: int, log_dice: float | None) -> str:
        return f"{freq:8}" + ("     –" if log_dice is None else f"{log_dice:6.1f}")

    yield f"{'':24}{_fit(one, 13).strip():>14}{_fit(other, 13).strip():>14}"
    for slot, found in grouped(rows, "slot").items():
        yield _bold(_fit(slot, 24)) + "    freq  dice" * 2 + "  keyness  favours"
        for row in found:
            counts = side(row["freq"], row["log_dice"]) + side(row["other_freq"], row["other_log_dice"])
            yield f"  {_fit(row['collocate'], 22)}{counts}{row['keyness']:9.1f}  {_fit(row['favours'], 17)}"
        yield ""


def concordance(rows: list[Row]) -> Iterator[str]:
    keyword_width = min(max(len(row["keyword"]) for row in rows), 20)
    digits = max(len(printable(row["line"])) for row in rows)
    side = (_width() - digits - keyword_width - 6) // 2
    for (source, file), found in itertools.groupby(rows, lambda row: (row["source"], row["file"])):
        yield ""
        yield from _wrapped("", f"{source}: {file}", indent=0)
        for row in found:
            before = printable(row["text_before"]).strip()
            before = before if len(before) <= side else "…" + before[1 - side :]
            keyword, after = _fit(row["keyword"], keyword_width), _fit(row["text_after"].strip(), side)
            yield f"{printable(row['line']):>{digits}}  {before:>{side}}  {_bold(keyword)}  {after}"


def overview(rows: list[Row]) -> Iterator[str]:
    for row in rows:
        yield from map(_bold, _wrapped("", row["name"] + row["parameters"], indent=0))
        yield from _wrapped("", row["comment"], indent=4)


def description(view: Description) -> Iterator[str]:
    yield from overview([{"name": view.name, "parameters": view.parameters, "comment": view.comment}])
    yield ""
    names = max((len(name) for name, _, _ in view.columns), default=0)
    for name, type_, comment in view.columns:
        simple = "struct[]" if type_.startswith("struct") else type_
        yield from _wrapped(f"{_fit(name, names)}  {simple:<10} ", comment or "-")
    yield ""
    yield from _wrapped("Reads: ", list(view.reads), indent=0)
    yield ""
    yield from map(printable, view.definition.splitlines())


def neighbours(rows: list[Row]) -> Iterator[str]:
    names = min(max(len("neighbour"), *(len(row["neighbour"]) for row in rows)), 24)
    yield _bold(f"{'neighbour':<{names}}  cosine  shared contexts")
    for row in rows:
        yield from _wrapped(
            f"{_fit(row['neighbour'], names)}  {row['similarity']:6.3f}  ", row["shared_contexts"], 0
        )
