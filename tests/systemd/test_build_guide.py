"""A wrong pin in the guide can cost a Pi, so its table and diagram are held to gpiozero's map of the header."""

import re

import pytest
from gpiozero.pins.mock import MockFactory

from tests.systemd.tools import CHECKOUT

GUIDE = (CHECKOUT / "docs/build.md").read_text(encoding="utf-8")


@pytest.fixture
def header():
    with MockFactory() as factory:
        return {number: pin.name for number, pin in factory.board_info.headers["J8"].pins.items()}


def test_the_pin_table_matches_the_header(header):
    rows = re.findall(r"^\| (?:North|East|South|West) \| (\d+) \| (\d+) \| (\d+) \| (\d+) \|$", GUIDE, re.MULTILINE)
    assert len(rows) == 4
    for button, button_pin, light, light_pin in rows:
        assert (header[int(button_pin)], header[int(light_pin)]) == (f"GPIO{button}", f"GPIO{light}")


def test_the_ground_pins_are_ground(header):
    named = re.findall(r"\d+", re.search(r"Pins ([\d, and]+) are all ground", GUIDE)[1])
    assert [int(pin) for pin in named] == sorted(pin for pin, name in header.items() if name == "GND")
