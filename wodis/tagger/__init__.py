"""Builds the tables that the analyser reads: the Lefff, and the weights learned from treebanks."""
