# shellcheck shell=bash
# For the stages, each of which runs in mount and process namespaces of its own and fills the folder $OUT.
set -euo pipefail

# enter ROOT: give a root this PC's way to the package mirrors, and what programs expect to find mounted.
enter() {
    root=$1
    mount -t proc proc "$root/proc"
    mount -t tmpfs none "$root/sys"
    mount -t tmpfs none "$root/run"
    mkdir "$root/run/network"
    cp "$NETWORK"/* "$root/run/network"
    cp -L --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
    cp "$NETWORK/apt.conf" "$root/etc/apt/apt.conf.d/90host"
}

inside() {
    local network
    mapfile -t network <"$NETWORK/environment"
    chroot "$root" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
        "${network[@]}" "$@"
}

# Lets arm64 programs run here. The table is the kernel's, so where the PC has it mounted the entry stays until a restart.
run_arm64_programs() {
    local table=/proc/sys/fs/binfmt_misc
    mount -t binfmt_misc none $table
    [[ -e $table/qemu-aarch64 ]] ||
        awk -F: -v OFS=: -v qemu="$TOOLS/usr/bin/qemu-aarch64" '/^:/ {$7 = qemu; print}' \
            "$TOOLS/usr/share/qemu/binfmt.d/qemu-aarch64.conf" >$table/register
}
