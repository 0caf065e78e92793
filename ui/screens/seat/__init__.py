"""One seat's screens: its turn, its answers and its notes."""
