"""Saved games: a SQLite database, and a plain copy of each game from which it can be made again."""

from device.saves._database import DATABASE, snapshot
from device.saves._saves import SqliteSaves

__all__ = ["DATABASE", "SqliteSaves", "snapshot"]
