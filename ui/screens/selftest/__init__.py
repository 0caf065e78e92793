"""The self-test: its screens, and what it makes of the owner's presses and touches."""
