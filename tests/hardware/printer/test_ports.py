import pytest

from hardware.printer import candidate_ports, port_warnings


@pytest.mark.parametrize(
    ("model", "header"),
    [
        ("Raspberry Pi 3 Model B Plus Rev 1.3", ["/dev/serial0"]),
        ("Raspberry Pi 4 Model B Rev 1.5", ["/dev/serial0"]),
        ("Raspberry Pi 5 Model B Rev 1.0", ["/dev/ttyAMA0"]),
        ("Raspberry Pi 500 Rev 1.0", ["/dev/ttyAMA0"]),
        ("Raspberry Pi Compute Module 5 Rev 1.0", ["/dev/ttyAMA0"]),
        ("Some other board", []),
    ],
)
def test_candidates_depend_on_the_model(tree, model, header):
    root = tree({"proc/device-tree/model": model + "\0", "dev/usb/lp0": "", "dev/serial/by-id/usb-1a86": ""})
    assert candidate_ports(root) == [*header, "/dev/serial/by-id/usb-1a86", "/dev/usb/lp0"]


@pytest.mark.parametrize(
    ("model", "serial0", "console", "port", "expected"),
    [
        (5, "ttyAMA10", "ttyAMA10,115200", "/dev/serial0", ["debug-uart", "serial-console"]),
        (5, "ttyAMA10", "ttyAMA10,115200", "/dev/ttyAMA0", []),
        (4, "ttyS0", "ttyS0,115200", "/dev/serial0", ["serial-console"]),
        (4, "ttyS0", "serial0,115200", "/dev/ttyS0", ["serial-console"]),
        (4, "ttyS0", "tty3", "/dev/serial0", []),
        (4, "ttyS0", "tty3", "/dev/ttyAMA0", ["bluetooth-uart"]),
        (3, "ttyAMA0", "tty3", "/dev/ttyAMA0", []),
    ],
)
def test_warnings(tree, model, serial0, console, port, expected):
    root = tree(
        {
            "proc/device-tree/model": f"Raspberry Pi {model} Model B\0",
            "proc/cmdline": f"console={console} console=tty1 rootwait\n",
            f"dev/{serial0}": "",
        }
    )
    (root / "dev/serial0").symlink_to(serial0)
    assert [warning.kind for warning in port_warnings(port, root)] == expected
