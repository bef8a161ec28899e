"""French lexical substitution on a SQL warehouse."""

from typing import TYPE_CHECKING

from wodis.engine.allocator import tune_allocator
from wodis.errors import InputError, WodisError

__all__ = ["InputError", "Warehouse", "WodisError"]

tune_allocator()

if TYPE_CHECKING:
    from wodis.api import Warehouse
else:

    def __getattr__(name: str) -> object:
        """The command line has no use for the API, so it is imported only when asked for."""
        if name != "Warehouse":
            raise AttributeError(f"module 'wodis' has no attribute {name!r}")
        from wodis.api import Warehouse

        return Warehouse

    def __dir__() -> list[str]:
        return __all__
