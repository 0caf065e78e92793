# shellcheck shell=bash
# Edits to config.txt and cmdline.txt, and their undoing. Sourced by install.sh.
#
# Beside each edited file lies a backup: the file as it would be without our edits. Undoing takes out
# our edits alone, so whatever the owner has changed since is kept.

# shellcheck source=systemd/changes.sh
source "${BASH_SOURCE[0]%/*}/changes.sh"

reboot_needed=0
BACKUP=.before-lost-species
BLOCK_START='# lost-species: start of the serial printer port'
BLOCK_END='# lost-species: end'
BLANKING='^consoleblank='
SERIAL_CONSOLE='^console=(serial0|ttyAMA0|ttyS0)(,|$)'

# pi_generation MODEL: 3, 4 or 5, or nothing for any other board.
pi_generation() {
    case $1 in
        "Raspberry Pi 5"* | "Raspberry Pi Compute Module 5"*) echo 5 ;;
        "Raspberry Pi 4"* | "Raspberry Pi Compute Module 4"*) echo 4 ;;
        "Raspberry Pi 3"* | "Raspberry Pi Compute Module 3"* | "Raspberry Pi Zero 2"*) echo 3 ;;
    esac
}

# header_port GENERATION: the port on pins 8 and 10. On a Pi 5, serial0 is the debug socket.
header_port() {
    if [[ $1 == 5 ]]; then echo /dev/ttyAMA0; else echo /dev/serial0; fi
}

# The next four are filters, from a file's text to its new text.

config_without_port() {
    # Each line of a block is matched, so a lost end mark or a line added inside cannot cost the owner a setting.
    sed -E "/^$BLOCK_START/,/^$BLOCK_END/{/^(# lost-species:.*|\[all\]|enable_uart=1|dtparam=uart0=on)\r?$/d}"
}

config_with_port() {
    local setting=enable_uart=1
    [[ $1 != 5 ]] || setting=dtparam=uart0=on
    # "$a\" ends an unfinished last line. [all] ends any section for another model.
    # shellcheck disable=SC1003,SC2016
    config_without_port | sed '$a\'
    printf '%s\n' "$BLOCK_START" '[all]' "$setting" "$BLOCK_END"
}

# cmdline_edited DROP: no blanking, and no word that matches DROP. The firmware reads the first line only.
cmdline_edited() {
    local word words kept=()
    IFS=$' \t\r' read -ra words || true
    for word in "${words[@]}"; do
        [[ $word == consoleblank=0 || ! $word =~ $1 ]] && kept+=("$word")
    done
    [[ " ${kept[*]} " == *" consoleblank=0 "* ]] || kept+=(consoleblank=0)
    printf '%s\n' "${kept[*]}"
    cat
}

# cmdline_restored BACKUP_FILE: with the blanking and the serial console that the backup had.
cmdline_restored() {
    local word words old consoles=() kept=() blanking=()
    IFS=$' \t\r' read -ra words || true
    IFS=$' \t\r' read -ra old <"$1" || true
    for word in "${old[@]}"; do
        [[ $word =~ $SERIAL_CONSOLE && " ${words[*]} " != *" $word "* ]] && consoles+=("$word")
        [[ $word =~ $BLANKING && " ${words[*]} " == *" consoleblank=0 "* ]] && blanking+=("$word")
    done
    for word in "${words[@]}"; do
        [[ $word == consoleblank=0 ]] || kept+=("$word")
    done
    # The last console named becomes the main one, which must stay the screen.
    words=("${consoles[@]}" "${kept[@]}" "${blanking[@]}")
    printf '%s\n' "${words[*]}"
    cat
}

# without_edits FILE: print a boot file as it would be had we never edited it.
without_edits() {
    if [[ $1 == */config.txt ]]; then
        config_without_port <"$1"
    elif [[ ! -f $1$BACKUP ]]; then
        cat "$1"
    elif cmdline_edited "$BLANKING" <"$1$BACKUP" | cmp -s - "$1" ||
        cmdline_edited "$BLANKING|$SERIAL_CONSOLE" <"$1$BACKUP" | cmp -s - "$1"; then
        cat "$1$BACKUP"
    else
        cmdline_restored "$1$BACKUP" <"$1"
    fi
}

filtered() { "${@:2}" <"$1"; }

# edit_boot_file FILE FILTER...
edit_boot_file() {
    local file=$1
    filtered "$@" | cmp -s - "$file" && return
    say "Editing $file, with a backup in $file$BACKUP"
    filtered "$@" | diff "$file" - | grep '^[<>]' || true
    ((dry_run)) && return
    write_whole "$file$BACKUP" without_edits "$file"
    write_whole "$file" filtered "$@"
    # shellcheck disable=SC2034
    reboot_needed=1
}

# prepare_boot_files FOLDER [GENERATION]: with a generation, also free the header's serial port for a printer.
prepare_boot_files() {
    local drop=$BLANKING
    if [[ -n ${2-} ]]; then
        drop+="|$SERIAL_CONSOLE"
        edit_boot_file "$1/config.txt" config_with_port "$2"
    fi
    edit_boot_file "$1/cmdline.txt" cmdline_edited "$drop"
}

# restore_boot_files FOLDER
restore_boot_files() {
    local file
    for file in "$1/config.txt" "$1/cmdline.txt"; do
        [[ -f $file ]] || continue
        if ! without_edits "$file" | cmp -s - "$file"; then
            say "Undoing our edits to $file"
            ((dry_run)) || write_whole "$file" without_edits "$file"
        fi
        [[ ! -f $file$BACKUP ]] || run rm -f "$file$BACKUP"
    done
}
