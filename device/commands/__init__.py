"""The commands that run with no screen. Each module has a `run(args)` that returns the exit status."""
