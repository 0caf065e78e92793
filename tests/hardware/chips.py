"""Stand-ins for lgpio and for the kernel's GPIO lines. gpiozero's own lgpio factory runs on top of them."""

import errno
import os
import struct
import time

# Down to the FIFO that the C library makes on import. It has no alerts, as if its thread had missed its wake-up.
LGPIO = """
import os
os.mkfifo(".lgd-nfy0")
SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN = 128, 32, 64
BOTH_EDGES = RISING_EDGE = FALLING_EDGE = 0
opened, modes, refusals = [], {}, {}
class error(Exception):
    def __str__(self): return repr(self.args[0])
def gpiochip_open(chip):
    if LABELS[chip] is None:
        raise error("can not open gpiochip")
    opened.append(chip)
    return chip
def gpiochip_close(handle): opened.remove(handle)
def gpio_get_chip_info(handle): return [0, 54, f"gpiochip{handle}", LABELS[handle]]
def gpio_claim_input(handle, line, flags=0):
    if line in refusals:
        raise error(refusals[line])
    modes[line] = flags
gpio_claim_output = gpio_claim_input
def gpio_free(handle, line): del modes[line]
def gpio_get_mode(handle, line): return modes.get(line, 0)
"""


class Lines:
    """Answers the two requests of linux/gpio.h that `Edges` makes. Each claimed line is a pipe."""

    def __init__(self):
        self.flags, self.busy, self._pipes, self._lines, self._levels = {}, set(), {}, {}, {}

    def ioctl(self, file, request, data):
        assert request >> 16 & 0x3FFF == len(data)
        if request & 0xFF == 0x0E:
            return struct.pack("=QQ", self._levels.get(self._lines[file], 1), 1)
        (line,) = struct.unpack_from("=I", data)
        if line in self.busy:
            raise OSError(errno.EBUSY, "Device or resource busy")
        handle, self._pipes[line] = os.pipe()
        self._lines[handle], (self.flags[line],) = line, struct.unpack_from("=Q", data, 288)
        struct.pack_into("=i", data, 588, handle)
        return 0

    def drive(self, line, level):
        """Raises BrokenPipeError once the line has been freed."""
        self._levels[line] = level
        os.write(self._pipes[line], struct.pack("=QII32x", time.monotonic_ns(), 2 - level, line))

    def close(self):
        for pipe in self._pipes.values():
            os.close(pipe)
