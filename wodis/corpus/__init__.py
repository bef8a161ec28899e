"""Loads raw text: cuts it into shards, analyses them side by side, and merges their counts."""
