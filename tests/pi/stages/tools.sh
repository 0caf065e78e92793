#!/bin/bash
# A Trixie root for this PC's processor, with the emulator and a cross compiler. Bookworm's qemu has no multitouch.
set -euo pipefail

mmdebstrap --mode=root --variant=apt --dpkgopt=force-unsafe-io --aptopt="$NETWORK/apt.conf" \
    --include=qemu-system-arm,qemu-user,device-tree-compiler,gcc-14-aarch64-linux-gnu,libc6-dev-arm64-cross,make,swig,xz-utils \
    trixie "$OUT" "$MIRROR"
