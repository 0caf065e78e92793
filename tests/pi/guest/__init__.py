"""What runs inside the emulated Pi. It is on a disk of its own, at /run/trial."""
