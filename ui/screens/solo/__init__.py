"""Playing alone: the note sheet, its help, expeditions and records."""
