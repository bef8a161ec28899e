"""`load` and `unload`: the readers' rows go through `sql/load/` into a source of the warehouse."""
