"""Runs the PC's shell commands as root."""

import subprocess

from tests.pi.guest.port import Port


def run(command):
    done = subprocess.run(
        command, shell=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout.decode(errors="replace").strip()


if __name__ == "__main__":
    Port("agent").serve(run)
