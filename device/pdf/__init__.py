"""Print and play: a board and four note sheets, in black and white."""
