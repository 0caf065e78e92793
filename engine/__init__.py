"""The rules of the game, with no clock, disk or screen."""
