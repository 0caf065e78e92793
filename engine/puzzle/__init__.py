"""The puzzle: islands, rules, worlds, and dealing."""
