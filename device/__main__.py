"""`python -m device` is the same as `lost-species`."""

import sys

from device.cli import main

sys.exit(main())
