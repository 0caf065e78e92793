"""Backups: the file's format, the swap that restores one, and the shelf of those that can be found."""
