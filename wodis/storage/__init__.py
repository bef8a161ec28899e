"""A warehouse on disk: immutable Parquet files and the manifest that lists them."""
