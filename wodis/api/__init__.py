"""The Python API: a method for each command."""

from wodis.api.corpus import Corpus
from wodis.api.exploration import Exploration
from wodis.api.loading import Loading
from wodis.api.maintenance import Maintenance
from wodis.api.substitution import Substitution
from wodis.api.tagging import Tagging


class Warehouse(Substitution, Exploration, Tagging, Loading, Corpus, Maintenance):
    """A warehouse of corpus counts and lexicons. Methods that give rows return pandas frames."""
