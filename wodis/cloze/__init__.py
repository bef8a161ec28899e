"""Learns the cloze vectors, which tell what word a blank in a sentence calls for."""
