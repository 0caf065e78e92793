"""After the reveal: the scores and the story."""
