"""The screens that the whole table looks at."""
