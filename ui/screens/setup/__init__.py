"""Choosing a game and starting it."""
