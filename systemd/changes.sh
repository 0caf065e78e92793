# shellcheck shell=bash
# How the installer speaks, and how it changes the system or, in a dry run, does not.

dry_run=0

say() { printf '==> %s\n' "$*"; }
warn() { printf 'Warning: %s\n' "$*" >&2; }
fail() {
    printf 'Error: %s\n' "$*" >&2
    exit 1
}

# Every change to the system goes through here, apart from the text of the boot files.
run() {
    if ((dry_run)); then printf '    would run: %s\n' "$*"; else "$@"; fi
}

# write_whole FILE COMMAND...: replace FILE by what COMMAND prints. A full card or a pulled plug leaves the old file.
write_whole() {
    local file=$1
    shift
    if ! "$@" >"$file.new"; then
        rm -f "$file.new"
        fail "Could not write $file, so it is unchanged. Is the card full or read-only?"
    fi
    sync "$file.new"
    mv -f "$file.new" "$file"
    sync "${file%/*}"
}

# put_file FROM TO
put_file() {
    cmp -s "$1" "$2" && return
    mkdir -p "${2%/*}"
    write_whole "$2" cat "$1"
}
