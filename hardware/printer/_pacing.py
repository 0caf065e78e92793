"""These printers have no flow control, so the sender must work out how full the buffer is."""

from collections import deque

from hardware.printer._layout import Chunk

_WINDOW = 232  # of a 256-byte buffer, leaving room for a paper query


class Pacer:
    """Counts a chunk's bytes as held until all of it has been printed. Times are in seconds."""

    def __init__(self, byte_time: float) -> None:
        self._byte_time = byte_time
        self._held: deque[tuple[int, float]] = deque(maxlen=_WINDOW)
        self._wire_free = self.idle_at = float("-inf")

    def room_at(self, chunk: Chunk) -> float:
        """When the buffer will have room for this chunk."""
        size = len(chunk.data)
        for held, printed_at in reversed(self._held):
            size += held
            if size > _WINDOW:
                return printed_at
        return float("-inf")

    def sent(self, chunk: Chunk, now: float) -> None:
        self._wire_free = max(now, self._wire_free) + len(chunk.data) * self._byte_time
        self.idle_at = max(self._wire_free, self.idle_at) + chunk.seconds
        self._held.append((len(chunk.data), self.idle_at))
