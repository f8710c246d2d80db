#!/usr/bin/env bash
# Usage, as root: try.sh PACKAGE FOLDER [STEPS]
# Installs the package in a fresh, minimal Debian under FOLDER/root, uses it there as an ordinary user, and removes it.
# Only apt has a network. The window's screenshots are left in FOLDER. STEPS repeats some steps on the root that is there.
set -euo pipefail
# In namespaces of its own, no mount or process outlives the script.
[ $$ = 1 ] || exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@"

package=$(realpath "$1")
folder=$(realpath --canonicalize-missing "$2")
root=$folder/root
here=$(dirname "$(realpath "$0")")

in_root() {
    chroot "$root" env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

apt_get() {
    in_root apt-get -y -qq --no-install-recommends -o Dpkg::Use-Pty=0 "$@" >>"$folder/apt.log"
}

offline() {
    nsenter --net="$folder/network" "$@"
}

# Runs a function of asuser.sh.
as_user() {
    offline chroot --userspec=tester:tester "$root" env -i PATH=/usr/bin HOME=/home/tester LANG=C.UTF-8 \
        XDG_RUNTIME_DIR=/run/user/1000 AWS_EC2_METADATA_DISABLED=true AWS_ENDPOINT_URL=http://127.0.0.1:9 \
        AWS_ACCESS_KEY_ID=made-up AWS_SECRET_ACCESS_KEY=made-up bash /asuser.sh "$@"
}

bootstrap() {
    local suite mirror
    suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $suite" | sed -n 1p)
    : "${mirror:?No source of apt has this release of Debian. Run apt-get update.}"
    eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
    rm -rf --one-file-system "$root"
    env ${http_proxy:+"http_proxy=$http_proxy"} debootstrap --variant=minbase "$suite" "$root" "$mirror" >"$folder/apt.log"
    cp /etc/hosts "$root/etc/"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
    in_root useradd --create-home --uid 1000 tester
}

enter() {
    mount -t proc proc "$root/proc"
    mount -t tmpfs -o mode=755 run "$root/run"
    mount -t devpts -o ptmxmode=666 terminals "$root/dev/pts"
    install -d -o 1000 -m 700 "$root/run/user/1000"
    cp "$here/asuser.sh" "$root/"
    touch "$folder/network"
    unshare --net="$folder/network" ip link set lo up
}

step_install() {
    cp "$package" "$root/headroom.deb"
    apt_get update
    apt_get install --reinstall /headroom.deb
}

step_commands() {
    as_user commands
}

# The X server is the host's, so that nothing but the package brings libraries and fonts into the root.
step_window() {
    local language window
    export DISPLAY=:1
    offline Xvfb "$DISPLAY" -screen 0 1366x768x24 -nolisten unix -nolock -noreset &
    for language in en zh_CN; do
        timeout 60 nsenter --net="$folder/network" sh -c 'until xdpyinfo >/dev/null 2>&1; do sleep 0.2; done'
        as_user open_window "$language"
        window=$(offline timeout 60 xdotool search --sync --onlyvisible --class headroom | sed -n 1p)
        offline xprop -id "$window" WM_CLASS |
            grep -F ", \"$(sed -n 's/^StartupWMClass=//p' "$root/usr/share/applications/headroom.desktop")\""
        sleep 8 # For the preview.
        offline import -window root "$folder/window-$language.png"
        as_user close_window
    done
}

step_shells() {
    apt_get install bash-completion zsh fish man-db
    as_user shells
}

# The user's manager gets a control group of its own, below this script's, and sees no other.
step_units() {
    local outer group status=0
    apt_get install systemd
    outer=$(findmnt --first-only --noheadings --types cgroup2 --output TARGET)$(sed -n 's/^0:://p' /proc/self/cgroup)
    group=$(mktemp -d "$outer/headroom-try.XXXXXX")
    chown -R 1000 "$group"
    mkdir -p "$root/run/systemd/system"
    mount -t tmpfs -o mode=755 sys "$root/sys"
    mkdir -p "$root/sys/fs/cgroup"
    export root folder
    export -f as_user offline
    # shellcheck disable=SC2016
    (echo 0 >"$group/cgroup.procs" &&
        exec unshare --cgroup --pid --fork bash -ec 'mount -t cgroup2 own "$root/sys/fs/cgroup"
            mount -t proc proc "$root/proc"; as_user units') || status=$?
    umount "$root/proc" "$root/sys/fs/cgroup"
    find "$group" -depth -type d -exec rmdir {} +
    return $status
}

step_remove() {
    apt_get purge headroom
    if find "$root/usr" "$root/etc" -iname '*headroom*' | grep .; then return 1; fi
    compgen -G "$root/home/tester/.local/share/headroom/clusters/*"
}

mkdir -p "$folder"
steps=("${@:3}")
if [ ${#steps[@]} = 0 ]; then
    steps=(install commands window shells units remove)
    echo "== bootstrap"
    bootstrap
fi
enter
for step in "${steps[@]}"; do
    echo "== $step"
    "step_$step"
done
echo "The package works. Look at the screenshots in $folder."
