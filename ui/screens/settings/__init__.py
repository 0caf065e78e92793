"""The table's settings and each seat's, and shutting down."""
