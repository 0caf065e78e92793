"""One package for each part of the device. None imports another: each asks `Routes` to go there."""
