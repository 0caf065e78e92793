"""The game: time, tokens, cards, sightings and score."""
