#!/bin/bash
# Really installs, reinstalls, upgrades and uninstalls this checkout in a bare Debian root. Needs root and debootstrap.
#
# Usage: sudo systemd/try-in-debian-root.sh [SUITE [MIRROR]]
#
# The bare root is kept in $ROOTS for the next run, and each run works on a copy. KEEP=1 keeps that copy.
set -euo pipefail

CHECKOUT=$(dirname "$(dirname "$(readlink -f "$0")")")
SUITE=${1:-bookworm}
# shellcheck disable=SC2016
MIRROR=${2:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
ROOTS=${ROOTS:-${TMPDIR:-/tmp}/lost-species-roots}
BARE=$ROOTS/$SUITE
SAVED=var/lib/lost-species

step() { printf '\n######## %s\n' "$*"; }
fail() {
    echo "FAILED: $*" >&2
    exit 1
}
expect() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}
not() { ! "$@"; }
same() { diff <(echo "$1") <(echo "$2"); }

# The only mount is /proc, in a namespace that ends with the command, so deleting the root can never reach the host.
inside() {
    unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" chroot "$root" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin "${network[@]}" "$@"
}
installer() { inside /src/systemd/install.sh "$@"; }
runs() { inside runuser -u lost-species -- /usr/local/bin/lost-species --help >/dev/null; }
version() { inside /opt/lost-species/current/bin/python -c 'import importlib.metadata as m; print(m.version("lost-species-companion"))'; }
contents() { (cd "$root" && find "$@" -type f -print0 | sort -z | xargs -0r sha256sum); }
listing() { (cd "$root" && find "$@" -printf '%p %u %m %s %T@\n' | sort); }
saves() { listing $SAVED && contents $SAVED; }

# The root reaches the same package sources as the host, in the same way.
share_network() {
    local name index
    cp -L --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
    cp -L "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-ca.crt"
    apt-config dump Acquire::http Acquire::https >"$root/etc/apt/apt.conf.d/90host"
    network=(PIP_CERT=/etc/host-ca.crt)
    index=${PIP_INDEX_URL:-$(python3 -m pip config get global.index-url 2>/dev/null || true)}
    [[ -z $index ]] || network+=("PIP_INDEX_URL=$index")
    for name in http_proxy https_proxy no_proxy; do
        [[ -z ${!name-} ]] || network+=("$name=${!name}")
    done
}

pose_as_pi() {
    mkdir -p "$root/boot/firmware" "$root/sys/firmware/devicetree/base"
    printf 'Raspberry Pi 5 Model B Rev 1.0\0' >"$root/sys/firmware/devicetree/base/model"
    printf 'dtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n' >"$root/boot/firmware/config.txt"
    printf 'console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait' >"$root/boot/firmware/cmdline.txt"
}

((EUID == 0)) || fail "run this with sudo"
if [[ ! -d $BARE ]]; then
    [[ -n $MIRROR ]] || fail "apt knows no Debian mirror here, so give one after the suite"
    step "Bootstrapping $SUITE"
    mkdir -p "$ROOTS"
    rm -rf --one-file-system "$BARE.part"
    unshare --mount debootstrap --variant=minbase --include=systemd,udev "$SUITE" "$BARE.part" "$MIRROR"
    mv "$BARE.part" "$BARE"
fi
root=$(mktemp -d "$ROOTS/$SUITE.XXXX")
[[ -n ${KEEP-} ]] || trap 'rm -rf --one-file-system "$root"' EXIT
cp -a "$BARE/." "$root"
mkdir "$root/src"
git -C "$CHECKOUT" ls-files -z --cached --others --exclude-standard |
    tar -C "$CHECKOUT" --null --ignore-failed-read -T - -cf - | tar -C "$root/src" -xf -
share_network
pose_as_pi
stock_boot=$(contents boot)
checkout=$(listing src)

step "Dry run"
before=$(listing .)
installer --printer --dry-run
expect "the dry run changed nothing" same "$before" "$(listing .)"

step "First install"
installer --printer
expect "the program runs as its own user" runs
expect "Kivy opens a window with the installed libraries" inside runuser -u lost-species -- \
    env SDL_VIDEODRIVER=offscreen KIVY_HOME=/tmp/kivy KIVY_NO_CONSOLELOG=1 \
    /opt/lost-species/current/bin/python -c 'from kivy.core.window import Window; assert Window.width'
expect "the units are enabled" inside systemctl is-enabled lost-species.service lost-species-poweroff.path
expect "the units verify" inside systemd-analyze verify --recursive-errors=no \
    /etc/systemd/system/lost-species{.service,-poweroff.path,-poweroff.service}
expect "the sandbox scores 4.0 or better" inside bash -o pipefail -c \
    'systemd-analyze security --offline=true --threshold=40 /etc/systemd/system/lost-species.service | tail -1'
expect "the Pi 5's port is on" grep -qx dtparam=uart0=on "$root/boot/firmware/config.txt"
expect "the serial console is off" not grep -q serial0 "$root/boot/firmware/cmdline.txt"
expect "the checkout is as it was" same "$checkout" "$(listing src)"

step "Second install"
before=$(contents boot etc/systemd etc/udev etc/passwd etc/group)
installer --printer
expect "the second run changed no system file" same "$before" "$(contents boot etc/systemd etc/udev etc/passwd etc/group)"
expect "the program runs" runs

step "An upgrade that fails, with saved files present"
inside runuser -u lost-species -- sh -c "cd /$SAVED && head -c 8192 /dev/urandom >games.db && echo 'format = 1' >settings.toml"
saved=$(saves)
old_version=$(version)
sed -i 's/^version = .*/version = "999.0"/' "$root/src/pyproject.toml"
cp "$root/src/device/__init__.py" "$root/tmp/whole.py"
echo 'raise SystemExit("broken on purpose")' >>"$root/src/device/__init__.py"
expect "a broken release is refused" not installer
expect "the old version is still in use" test "$(version)" = "$old_version"
expect "the program runs" runs

step "An upgrade that works"
cp "$root/tmp/whole.py" "$root/src/device/__init__.py"
installer
expect "the new version is in use" test "$(version)" = 999.0
expect "the program runs" runs
expect "one release is left" test "$(find "$root/opt/lost-species/releases" -mindepth 1 -maxdepth 1 | wc -l)" = 1
expect "the printer's port is still on" grep -qx dtparam=uart0=on "$root/boot/firmware/config.txt"
expect "saved files are untouched" same "$saved" "$(saves)"

step "Uninstall"
inside /opt/lost-species/current/systemd/install.sh --uninstall
expect "the boot files are as they were" same "$stock_boot" "$(contents boot)"
expect "nothing of the program is left" test -z "$(find "$root"/{etc,opt,media,usr/local} -mindepth 1 -name '*lost-species*')"
expect "saved files are untouched" same "$saved" "$(saves)"

step "Purge"
installer --uninstall --purge
expect "saved files are gone" test ! -e "$root/$SAVED"
expect "the user is gone" not grep -q lost-species "$root/etc/passwd" "$root/etc/group"

step "Everything held on $SUITE"
