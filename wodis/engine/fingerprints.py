"""Names each model's content by a hash of all that it depends on, so that nothing stored is ever stale."""

import hashlib
from functools import cache
from pathlib import Path

import duckdb

from wodis.engine.compose import definition
from wodis.engine.models import Model, all_models, models_used_by
from wodis.engine.settings import current_values, settings_used_by
from wodis.storage.manifest import Manifest


def _builder_source(model: Model) -> str:
    module = model.builder.partition(":")[0]
    return (Path(__file__).parents[2] / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")


@cache
def requirements(name: str) -> tuple[str, ...]:
    """The models that must exist before this one can be created or built."""
    return all_models()[name].reads + models_used_by(definition(name))


class Fingerprints:
    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._settings = current_values(manifest.settings)
        self._known: dict[str, str] = {}

    def of(self, name: str) -> str:
        if name not in self._known:
            content = repr((duckdb.__version__, self._ingredients(all_models()[name])))
            self._known[name] = hashlib.sha256(content.encode()).hexdigest()[:20]
        return self._known[name]

    def _ingredients(self, model: Model) -> list[object]:
        if model.name == "settings":
            return [self._settings]
        if model.kind == "table":
            return [model.body, [(name, file.sha256) for name, file in self._manifest.files_of(model.name)]]
        code = definition(model.name) + (_builder_source(model) if model.builder else "")
        return [
            code,
            model.parameters,
            model.storage,
            [self._settings[setting] for setting in settings_used_by(code)],
            [self.of(parent) for parent in requirements(model.name)],
        ]
