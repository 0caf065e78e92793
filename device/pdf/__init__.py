"""The printed set: everything that a table without the published game needs, in black and white."""
