"""Makes sense of fingers and button presses. Nothing here needs Kivy."""
