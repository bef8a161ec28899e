"""Rules that the engine relies on in `sql/`."""

import re
from collections import Counter

from wodis import paths
from wodis.engine.models import all_models


def test_no_two_models_share_a_name():
    names = Counter(path.stem for path in paths.SQL.rglob("*.sql"))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_cte_hides_a_model():
    """In a composed statement it would hide the model from the others, and from the fingerprints."""
    models = all_models()
    hiding = [
        (model.name, name)
        for model in models.values()
        for name in re.findall(r"(\w+) as (?:not )?(?:materialized )?\(", model.body)
        if name in models
    ]
    assert hiding == []
