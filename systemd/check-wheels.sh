#!/bin/bash
# Checks that every pinned dependency has a wheel for a 64-bit Pi, on Bookworm's Python and on Trixie's.
#
# Usage: [PYTHON=python3] systemd/check-wheels.sh [FOLDER]    With a folder, the wheels are kept there.
set -euo pipefail

work=$(realpath "${1:-$(mktemp -d)}")
(($#)) || trap 'rm -rf "$work"' EXIT
cd "$(dirname "$(readlink -f "$0")")/.."
PYTHON=${PYTHON:-python3}

"$PYTHON" - >"$work/requirements.txt" <<'END'
import pathlib, tomllib
project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())
print(*project["build-system"]["requires"], *project["project"]["dependencies"], sep="\n")
END

# check PYTHON_VERSION GLIBC_MINOR. pip takes --platform literally, so each older glibc is named too.
check() {
    local minor platforms=(--platform manylinux2014_aarch64)
    for minor in $(seq 17 "$2"); do
        platforms+=(--platform "manylinux_2_${minor}_aarch64")
    done
    "$PYTHON" -m pip download --quiet --only-binary :all: --python-version "$1" "${platforms[@]}" \
        --dest "$work/$1" -c constraints.txt -r "$work/requirements.txt"
    echo "Python $1 on aarch64:"
    find "$work/$1" -name '*.whl' -printf '  %f\n' | sort
}

check 3.11 36
check 3.13 41
