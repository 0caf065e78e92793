"""The Kivy screens. They draw a view and hand back what the player chose; they hold no rules."""
