"""The game on the table. It keeps the game to itself and gives out views. Nothing here needs Kivy."""
