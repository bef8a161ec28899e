"""Methods that add files to a warehouse, and remove them."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from wodis.api.base import WarehouseBase
from wodis.errors import WodisError
from wodis.paths import PathLike

if TYPE_CHECKING:
    from wodis.loading.sources import Label

Paths = PathLike | Iterable[PathLike]
KINDS = ("triples", "conllu", "text", "wordnet", "thesaurus", "translations")


class SourceOptions(TypedDict, total=False):
    source: str | None
    licence: str | None
    credit: str | None
    replace: bool


def listed(paths: Paths) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _label(
    source: str | None = None, licence: str | None = None, credit: str | None = None, replace: bool = False
) -> "Label":
    from wodis.loading.sources import Label

    return Label(source, licence, credit, replace)


class Loading(WarehouseBase):
    def load(self, kind: str, paths: Paths, *more_paths: PathLike, **options: Any) -> None:
        """Add files, folders or archives: `load("conllu", "novel.conllu", source="novel")`.

        `kind` is triples, conllu, text, wordnet, thesaurus or translations; `load_KIND` has its options.
        Every kind takes `source`, `licence`, `credit` and `replace`. A fault raises InputError and changes
        nothing.
        """
        if not hasattr(self, method := f"load_{kind}"):
            raise WodisError(f"The kind to load is one of {', '.join(KINDS)}, not {kind!r}.")
        getattr(self, method)([*listed(paths), *more_paths], **options)

    def load_triples(self, paths: Paths, **options: Unpack[SourceOptions]) -> None:
        """Load counted triples, in the paper's format or as a table with named columns."""
        from wodis.loading.triples import load_triples

        with self._using() as session:
            load_triples(session, listed(paths), _label(**options))

    def load_conllu(
        self,
        paths: Paths,
        *,
        sentences: bool = True,
        cluster: str | None = None,
        **options: Unpack[SourceOptions],
    ) -> None:
        """Count the triples of CoNLL-U files, with Universal Dependencies or French Treebank labels."""
        from wodis.loading.conllu import load_conllu

        with self._using() as session:
            load_conllu(session, listed(paths), _label(**options), sentences=sentences, cluster=cluster)

    def load_wordnet(
        self, paths: Paths, *, language: str = "fr", glosses: bool = True, **options: Unpack[SourceOptions]
    ) -> None:
        """Load WOLF or WoNeF XML, WN-LMF, or OMW's tab files with Princeton's data files."""
        from wodis.loading.wordnet import load_wordnet

        with self._using() as session:
            load_wordnet(session, listed(paths), _label(**options), language=language, glosses=glosses)

    def load_thesaurus(self, paths: Paths, **options: Unpack[SourceOptions]) -> None:
        """Load MyThes files, weighted pairs, or lists of two columns."""
        from wodis.loading.thesaurus import load_thesaurus

        with self._using() as session:
            load_thesaurus(session, listed(paths), _label(**options))

    def load_translations(self, paths: Paths, **options: Unpack[SourceOptions]) -> None:
        """Load FreeDict+WikDict dictionaries to or from French."""
        from wodis.loading.translations import load_translations

        with self._using() as session:
            load_translations(session, listed(paths), _label(**options))

    def unload(self, source: str) -> None:
        """Remove a source and all that was counted from it."""
        from wodis.loading.sources import unload

        with self._using() as session:
            unload(session, source)
