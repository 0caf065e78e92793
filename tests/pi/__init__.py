"""The whole box, booted and played on an emulated Pi. `python3 run.py pi` runs it, and pytest collects none of it."""
