"""What a seat can know: the notebook, hints, the rival and the debrief."""
