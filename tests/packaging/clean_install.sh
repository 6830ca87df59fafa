#!/usr/bin/env bash
# Makes a new, minimal Debian 12, installs gclab in it as the README says, and uses it there as a plain user.
#
# usage: clean_install.sh PACKAGE.deb [package|source]
#
# "package" installs the .deb with nothing but what it declares. "source" clones what is committed, builds it,
# and installs it under a prefix. It needs root. The pictures that it takes are left in build/clean-install.
set -euo pipefail

package=$1
shift
root=$(readlink -f "$(dirname "$0")/../..")
work=$root/build/clean-install
system=$work/system

# Mounts are private to each call, so none is left behind.
as_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --bind /dev "$0/dev" &&
        mkdir -p "$0/tmp/.X11-unix" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" &&
        exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"' \
        "$system" "$@"
}

as_user() {
    as_root runuser --user student -- env DISPLAY="$DISPLAY" PATH=/home/student/.local/bin:/usr/bin \
        bash -euc "cd; $1"
}

new_system() {
    [[ -f $work/base.done ]] || { debootstrap --variant=minbase bookworm "$work/base" && touch "$work/base.done"; }
    rm -rf --one-file-system "$system"
    cp -a "$work/base" "$system"
    cp /etc/resolv.conf /etc/hosts "$system/etc"
    as_root useradd --create-home student
    as_root apt-get update -qq
}

# The X server and the hand on the keys are outside, so that they bring no library with them.
try_window() {
    local command=$1 picture=$work/$2 key=$3 window
    as_user "$command" &
    window=$(timeout "${4:-30}" xdotool search --sync --onlyvisible --name ' - gclab$')
    sleep 2
    xdotool windowfocus --sync "$window" key "$key"
    sleep 2
    import -window root "$picture"
    (($(identify -format %k "$picture") > 200))
    xdotool key ctrl+q
    wait $!
}

try_installed() {
    try_window gclab "$1-live.png" f
    try_window "gclab copying" "$1-lesson.png" Next
    as_user "gclab run cementing --save run.gclab
             for ending in png svg pdf; do gclab export run.gclab --chart pauses -o pauses.\$ending; done
             gclab slides roots -o roots.pdf"
    grep -q '>.*model time' "$system/home/student/pauses.svg"
    grep -aq Inter "$system/home/student/pauses.pdf"
    cp "$system/home/student/pauses.png" "$work/$1-export.png"
}

from_package() {
    new_system
    cp "$package" "$system/tmp/gclab.deb"
    as_root apt-get install -qq --no-install-recommends /tmp/gclab.deb
    try_installed package
}

from_source() {
    new_system
    as_root apt-get install -qq --no-install-recommends git sudo
    echo 'student ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/student"
    git clone --quiet --bare --no-local "$root" "$system/srv/gclab.git"
    as_root chown -R student /srv/gclab.git
    as_user "git clone --quiet file:///srv/gclab.git"
    try_window "cd gclab; ./dev run" source-first.png f 3600
    as_user "cd gclab; ./dev build installable; cmake --install build/release --prefix ~/.local; cd; rm -rf gclab"
    try_installed source
}

mkdir -p "$work"
exec {number}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -ac -nolisten tcp -noreset)
server=$!
trap 'kill $server' EXIT
read -r -u "$number" DISPLAY
export DISPLAY=:$DISPLAY
(($#)) || set -- package source
for way in "$@"; do
    "from_$way"
    echo "gclab installs and works from the $way."
done
