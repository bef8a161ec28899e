"""French lexical substitution on a SQL warehouse."""

from wodis.api import Warehouse
from wodis.errors import InputError, WodisError

__all__ = ["InputError", "Warehouse", "WodisError"]
