"""A first game that teaches, on the real screens."""
