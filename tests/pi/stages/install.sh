#!/bin/bash
# $SYSTEM after the installer in $SOURCE has run on it, believing that it is on a Pi 5.
# shellcheck source=tests/pi/stages/common.sh
source "${0%/*}/common.sh"

run_arm64_programs
cp -a "$SYSTEM/." "$OUT"
enter "$OUT"
mkdir -p "$OUT/sys/firmware/devicetree/base"
printf '%s\0' "$MODEL" >"$OUT/sys/firmware/devicetree/base/model"
cp -a "$SOURCE" "$OUT/run/checkout"
inside PIP_COMPILE=0 /run/checkout/systemd/install.sh --printer

# Bytecode is the same on every processor, and emulation would take minutes over it.
mount --bind "$OUT/opt" "$COMPILER/opt"
chroot "$COMPILER" /usr/bin/python3.13 -m compileall -q /opt/lost-species/releases
