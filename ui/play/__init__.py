"""The game as the whole table sees it."""
