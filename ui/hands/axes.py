"""The touch panel's axes, which stay as they are when the picture is turned."""


def along_the_other_axes(x: bool, y: bool, rotation: int) -> tuple[bool, bool]:
    """From the panel's axes to the picture's, or back."""
    return (y, x) if rotation in (90, 270) else (x, y)
