#!/bin/bash
# A bare arm64 Trixie, as a card is before the installer has run. It has no udev rule for GPIO and no graphics library.
# shellcheck source=tests/pi/stages/common.sh
source "${0%/*}/common.sh"

run_arm64_programs
mmdebstrap --mode=root --arch=arm64 --skip=check/qemu --variant=apt --dpkgopt=force-unsafe-io \
    --aptopt="$NETWORK/apt.conf" \
    --include=systemd,systemd-sysv,udev,dbus,kmod,e2fsprogs,python3,busybox,login,passwd,mount \
    trixie "$OUT" "$MIRROR"
enter "$OUT"
cp "$PARTS/lgpio.deb" "$OUT/run"
inside dpkg --install /run/lgpio.deb

cp -a "$PARTS/modules" "$OUT/usr/lib/"
depmod --basedir "$OUT/usr" "$(ls "$PARTS/modules")"
echo panel >"$OUT/etc/modules-load.d/panel.conf"
echo box >"$OUT/etc/hostname"
echo '/dev/root / ext4 defaults,noatime 0 1' >"$OUT/etc/fstab"
mkdir -p "$OUT/boot/firmware"
printf 'dtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n' >"$OUT/boot/firmware/config.txt"
printf 'console=serial0,115200 console=tty1 root=/dev/vda rootwait' >"$OUT/boot/firmware/cmdline.txt"
