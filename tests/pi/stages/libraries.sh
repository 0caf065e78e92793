#!/bin/bash
# The bare system after a first install that got its apt packages and then lost the network.
# That is slow and depends only on the list of packages, so it is kept apart from the rest.
# shellcheck source=tests/pi/stages/common.sh
source "${0%/*}/common.sh"

run_arm64_programs
cp -a "$SYSTEM/." "$OUT"
enter "$OUT"
cp -a "$SOURCE" "$OUT/run/checkout"
inside PIP_NO_INDEX=1 /run/checkout/systemd/install.sh 2>&1 | tee "$OUT/run/said" || true
grep -q 'Building the program' "$OUT/run/said"
grep -q 'It is safe to run the same command again' "$OUT/run/said"
