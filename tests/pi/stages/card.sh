#!/bin/bash
# An installed root as a disk.
set -euo pipefail

mke2fs -q -t ext4 -d "$ROOT" "$OUT/card.img" 4G
