"""The search for a fair puzzle, which all dealers share. No change here may alter a draw for a released dealer."""
