"""The lesson: its list of chapters, and their pages."""
