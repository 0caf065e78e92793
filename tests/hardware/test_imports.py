import subprocess
import sys

SCRIPT = """
import sys
import hardware.buttons, hardware.display, hardware.gpio, hardware.lights, hardware.printer.emulator, hardware.service
hardware.gpio.pin_fault(14)
print(sorted({"gpiozero", "kivy", "lgpio", "PIL", "serial"} & set(sys.modules)))
"""


def test_importing_loads_no_heavy_library():
    assert subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stdout == "[]\n"
