"""Describing a warehouse, changing its settings, and building its derived tables."""
