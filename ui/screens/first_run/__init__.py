"""What a new device asks its owner."""
