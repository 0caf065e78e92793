"""The title, and the saved games."""
