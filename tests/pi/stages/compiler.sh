#!/bin/bash
# Trixie's Python for this PC's processor.
set -euo pipefail

mmdebstrap --mode=root --variant=extract --aptopt="$NETWORK/apt.conf" --include=python3.13 trixie "$OUT" "$MIRROR"
mkdir -p "$OUT/opt"
for folder in lib lib64; do [[ -e $OUT/$folder ]] || ln -s "usr/$folder" "$OUT/$folder"; done
