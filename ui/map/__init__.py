"""Drawings of the island and the time track."""
