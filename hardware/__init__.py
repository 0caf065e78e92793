"""Seat buttons, lights, the printer and the Pi itself. Nothing here knows the game."""
