"""Backing everything up to a USB stick, and restoring it."""
