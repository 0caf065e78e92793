"""Starts everything: the command line, settings, saved games and the wiring between the other packages."""
