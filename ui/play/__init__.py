"""The parts that the screens of a game share."""
