"""The guest's end of a virtual serial port to the PC. Each message is a line of JSON."""

import json
import os
import time
import traceback


class Port:
    def __init__(self, name):
        while True:
            try:
                self._file = os.open(f"/dev/virtio-ports/{name}" if name[0] != "/" else name, os.O_RDWR)
                break
            except (FileNotFoundError, PermissionError):  # udev has not come to it yet
                time.sleep(0.5)
        self._unread = b""

    def send(self, *message):
        data = json.dumps(message).encode() + b"\n"
        while data:
            data = data[os.write(self._file, data) :]

    def receive(self):
        while b"\n" not in self._unread:
            if not (more := os.read(self._file, 65536)):  # the PC is not connected
                time.sleep(0.05)
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return json.loads(line)

    def ask(self, name, *arguments):
        """Have the PC do something, and return its answer."""
        self.send("ask", name, arguments)
        return self.receive()[0]

    def serve(self, do):
        """Answer each of the PC's messages with what `do` makes of it."""
        self.send("ready")
        while True:
            message = self.receive()
            try:
                self.send("done", do(*message))
            except Exception:
                self.send("failed", traceback.format_exc())
