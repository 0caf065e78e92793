"""The root of every error that this package raises."""


class HardwareError(Exception):
    """A device cannot be used. The message is for the log; subclasses carry a typed fault for the screen."""
