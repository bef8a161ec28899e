"""Turns the files in `sql/` and a stored warehouse into a DuckDB connection."""
