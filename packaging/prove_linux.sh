#!/usr/bin/env bash
# Proves the README's commands and the Linux downloads in bare Debian roots. Run it as root on Debian.
#
#   packaging/prove_linux.sh [STEP ...]
#
# With no STEP it runs those that have not yet passed for the sources as they are now.
# WORK names the folder for the roots, logs and pictures; MIRROR and SUITE say which Debian.
# The X, Wayland and sound servers run outside the roots, so that their libraries cannot make up
# for a dependency that we forgot.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/proof.sh

STEPS=(build lint install x11 wayland commands record upgrade remove portable play test)
WORK=${WORK:-${TMPDIR:-/tmp}/cardak-proof}
# shellcheck source=/dev/null
SUITE=${SUITE:-$(. /etc/os-release && echo "$VERSION_CODENAME")}
ROOT=$WORK/root
PLAYER_HOME="/home/Çağrı Işık"
CLONE=/root/cardak
TOOLS=(appstream debootstrap desktop-file-utils lintian pulseaudio weston xvfb)

deb() { newest '*.deb'; }
as_root() { chroot "$ROOT" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
apt_get() {
    as_root apt-get -qq -y --no-install-recommends "$@" &>"$WORK/apt.log" ||
        fail "$(cat "$WORK/apt.log")"
}
players_files() { (cd "$ROOT$PLAYER_HOME" && find . -name '*.json' -exec md5sum {} + | sort); }

PLAYER=(chroot --userspec=1000:1000 "$ROOT" env -i --chdir="$PLAYER_HOME" "HOME=$PLAYER_HOME"
    PATH=/usr/bin LANG=C.UTF-8 XDG_RUNTIME_DIR=/run/player)

enter_root() {
    mkdir -p "$ROOT/tmp/.X11-unix" "$ROOT/run/player" /tmp/.X11-unix
    mount -t proc proc "$ROOT/proc"
    mount -t tmpfs -o mode=1777 tmpfs "$ROOT/dev/shm"
    mount -t tmpfs -o mode=700,uid=1000 tmpfs "$ROOT/run/player"
    mount -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix
    mount --bind /tmp/.X11-unix "$ROOT/tmp/.X11-unix"
}

start_x() {
    start_xvfb
    PLAYER+=("DISPLAY=:$(<"$WORK/display")")
}

start_sound() {
    start_pulse "$ROOT/run/player/pulse"
    PLAYER+=(PULSE_SERVER=unix:/run/player/pulse)
}

self_test() {
    local program=$1 name=$2 display=$3
    "${PLAYER[@]}" "$program" self-test --screenshots "pictures/$name" | tee "$WORK/$name.txt"
    grep -qx "display: $display" "$WORK/$name.txt" || fail "it did not run on $display"
    grep -q '^sound: played' "$WORK/$name.txt" || fail "it played no sound"
}

# Makes $ROOT a copy of a minimal Debian, which reaches its packages as this computer does.
make_root() {
    local bare=$WORK/bare-$SUITE mirror
    if [[ ! -d $bare ]]; then
        # shellcheck disable=SC2016
        mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
        rm -rf --one-file-system "$bare.part"
        debootstrap --variant=minbase "$SUITE" "$bare.part" "$mirror" &>"$WORK/debootstrap.log" ||
            fail "$(tail "$WORK/debootstrap.log")"
        mv "$bare.part" "$bare"
    fi
    rm -rf --one-file-system "$ROOT"
    cp -a "$bare" "$ROOT"
    apt-config dump | sed -nE '/^Acquire::(https?::|Check-)/p' >"$ROOT/etc/apt/apt.conf.d/host"
    echo force-unsafe-io >"$ROOT/etc/dpkg/dpkg.cfg.d/quick"
    echo "player:x:1000:1000::$PLAYER_HOME:/bin/sh" >>"$ROOT/etc/passwd"
    apt_get update
}

# Each of the README's commands has a root of its own, which starts with nothing but Python, so
# that what one installs cannot help another. It is kept until the code that installs changes.
enter_clone() {
    ROOT=$WORK/root-$1
    local installs
    installs="$SUITE $(digest packaging/{bootstrap,linux,qt_libraries,qt_parts}.py)"
    if [[ $installs != "$(cat "$ROOT/installs" 2>/dev/null)" ]]; then
        make_root
        apt_get install python-is-python3 python3-venv
        echo "$installs" >"$ROOT/installs"
    fi
    enter_root
    mkdir -p "$ROOT$CLONE" "$WORK/pip" "$ROOT/root/.cache/pip"
    mount --bind "$WORK/pip" "$ROOT/root/.cache/pip"
    find "$ROOT$CLONE" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
    tracked | tar --create --null --files-from - | tar --extract --directory "$ROOT$CLONE"
    cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$ROOT/etc/host.crt"
    { echo "[global]"; echo "cert = /etc/host.crt"; pip_settings; } >"$ROOT/etc/pip.conf"
}

# Where this computer's pip finds its index. Of two values the first wins, which is the variable's.
pip_settings() {
    { python3 -m pip config list 2>/dev/null || true; } |
        sed -nE "s/^[^.]+\.(index-url|proxy|trusted-host)='(.*)'$/\1 = \2/p" | awk '!seen[$1]++'
}

in_clone() { as_root env --chdir="$CLONE" HOME=/root LANG=C.UTF-8 "$@"; }

step_build() {
    enter_clone build
    in_clone python packaging/bootstrap.py package
    mkdir -p dist
    cp "$ROOT$CLONE"/dist/*.{deb,tar.xz} dist
}

step_play() {
    enter_clone play
    rm -rf "$ROOT/root/games"
    start_x
    in_clone "DISPLAY=:$(<"$WORK/display")" CARDAK_HOME=/root/games \
        python packaging/bootstrap.py play &
    # The first launch installs and compiles, so it has half an hour.
    until shows window; do
        kill -0 $! 2>/dev/null || fail "it ended without a window"
        ((SECONDS < 1800)) || fail "no window came"
        sleep 2
    done
    ! cat "$ROOT/root/games/logs/cardak.log" 2>/dev/null || fail "the window tells of a fault"
}

step_test() {
    enter_clone test
    in_clone python packaging/bootstrap.py test
}

step_lint() {
    local files=$WORK/unpacked
    rm -rf "$files"
    dpkg-deb --extract "$(deb)" "$files"
    desktop-file-validate "$files"/usr/share/applications/*.desktop
    appstreamcli validate --no-net "$files"/usr/share/metainfo/*.xml
    lintian --allow-root --fail-on error,warning "$(deb)"
}

# The root is kept for as long as the package asks for the same libraries.
step_install() {
    local needs
    needs="$SUITE $(dpkg-deb --field "$(deb)" Depends)"
    if [[ $needs != "$(cat "$WORK/needs" 2>/dev/null)" ]]; then
        rm -f "$WORK/needs"
        make_root
    fi
    enter_root
    rm -rf "${ROOT:?}$PLAYER_HOME"
    install -d -o 1000 -g 1000 "$ROOT$PLAYER_HOME"
    cp "$(deb)" "$ROOT/tmp/cardak.deb"
    apt_get install --reinstall --allow-downgrades /tmp/cardak.deb
    echo "$needs" >"$WORK/needs"
    ! as_root dpkg-query -W | grep -i python || fail "the root has a Python"
    ! as_root env LD_LIBRARY_PATH=/usr/lib/cardak/_internal find /usr/lib/cardak -type f \
        -name '*.so*' ! -name libqgtk3.so -exec ldd {} + 2>&1 | grep 'not found' ||
        fail "a library is neither bundled nor declared"
    "${PLAYER[@]}" cardak --version
}

step_x11() {
    enter_root
    start_x
    start_sound
    self_test cardak x11 xcb
}

step_wayland() {
    enter_root
    install -d -m 700 "$WORK/weston"
    XDG_RUNTIME_DIR=$WORK/weston weston --no-config --backend=headless-backend.so --use-pixman \
        --width=1280 --height=800 --socket="$ROOT/run/player/wayland" --log="$WORK/weston.log" &
    wait_for test -S "$ROOT/run/player/wayland"
    chmod a+rw "$ROOT/run/player/wayland"
    start_sound
    PLAYER+=(WAYLAND_DISPLAY=wayland XDG_SESSION_TYPE=wayland)
    self_test cardak wayland wayland
}

step_commands() {
    enter_root
    cat tests/cases/*.jsonl | "${PLAYER[@]}" cardak solve | wc -l
    local arena=(cardak arena --deals 4 --seed 1 --jobs 2 --record kayıtlar)
    "${PLAYER[@]}" "${arena[@]}" okey --players easy,medium,easy,hard
    "${PLAYER[@]}" "${arena[@]}" gin --players hard,master
    "${PLAYER[@]}" "${arena[@]}" pineapple --players hard,master
    "${PLAYER[@]}" LANG=C cardak replay kayıtlar/okey-1-00001.json
    "${PLAYER[@]}" cardak review kayıtlar/okey-1-00001.json --player 0
}

# `gio open` is what a file manager does on a double click.
step_record() {
    enter_root
    apt_get install desktop-file-utils libglib2.0-bin shared-mime-info
    start_x
    local record="Ayşe'nin oyunu.cardak" lock=$ROOT$PLAYER_HOME/.local/share/cardak/running.lock
    install -o 1000 tests/samples/v1/finished-game.json "$ROOT$PLAYER_HOME/$record"
    rm -f "$lock"
    "${PLAYER[@]}" gio open "$record"
    wait_for shows notebook
    echo "A double click starts the game and shows the record."
    kill "$(head -n 1 "$lock")"
    wait_for shows nothing
    rm -f "$lock"
    "${PLAYER[@]}" cardak &
    wait_for shows window
    "${PLAYER[@]}" gio open "$record"
    wait_for shows notebook
    [[ $(head -n 1 "$lock") == "$!" ]] || fail "a second window opened"
    echo "A double click hands the record to the open window."
}

# An older package, with a file that the new one lacks, is installed and played first.
step_upgrade() {
    enter_root
    start_x
    local old=$WORK/old data=$ROOT$PLAYER_HOME/.local/share/cardak before
    rm -rf "$old" "$data"
    dpkg-deb --raw-extract "$(deb)" "$old"
    sed -i 's/^Version: .*/&~old/' "$old/DEBIAN/control"
    touch "$old/usr/lib/cardak/_internal/stale"
    dpkg-deb -Znone --build "$old" "$ROOT/tmp/old.deb"
    apt_get install --allow-downgrades /tmp/old.deb
    "${PLAYER[@]}" cardak play okey --seed 1 &
    wait_for compgen -G "$data/profiles/*/saves/okey.json"
    kill $!
    wait $! || true
    before=$(players_files)
    apt_get install /tmp/cardak.deb
    [[ $(as_root dpkg-query -W cardak) != *~old ]] || fail "the old version is still there"
    [[ ! -e $ROOT/usr/lib/cardak/_internal/stale ]] || fail "an old file is still there"
    [[ $(players_files) == "$before" ]] || fail "the upgrade changed the player's files"
    "${PLAYER[@]}" sh -c 'cardak replay .local/share/cardak/profiles/*/saves/okey.json'
}

step_remove() {
    enter_root
    local before
    before=$(players_files)
    [[ $before == *saves/okey.json* ]] || fail "there is no saved game to keep"
    apt_get purge cardak
    ! find "$ROOT/usr" "$ROOT/etc" -iname '*cardak*' | grep . || fail "files were left behind"
    [[ $(players_files) == "$before" ]] || fail "the removal changed the player's files"
}

# The libraries that the archive carries are first taken out of the root.
step_portable() {
    enter_root
    apt_get remove libva2 libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,util1}
    local folder="$PLAYER_HOME/İndirilen oyunlar"
    rm -rf "${ROOT:?}$folder"
    mkdir "$ROOT$folder"
    tar --extract --file "$(newest '*-linux-*.tar.xz')" --directory "$ROOT$folder"
    start_x
    start_sound
    self_test "$folder/cardak/cardak" portable xcb
}

prove "$@"
echo "All passed. The pictures are in $ROOT$PLAYER_HOME/pictures."
