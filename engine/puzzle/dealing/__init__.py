"""The dealer of codes that start with A.

A code must give the same puzzle in every later release. Whatever would change a draw here belongs in a new dealer, with
a new first letter.
"""
