"""Logs an unexpected error."""

import logging
import traceback


def log_mishap(error: BaseException) -> None:
    """Only its kind and its place, since its message could hold a secret."""
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("%s at\n%s", type(error).__name__, place)
