#!/bin/bash
# The wheels that the installer asks pip for, so that it can upgrade a guest that has no network.
set -euo pipefail

"$SOURCE/systemd/check-wheels.sh" "$OUT"
