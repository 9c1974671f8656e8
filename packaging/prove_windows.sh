#!/usr/bin/env bash
# Builds the Windows installer under Wine, and proves it there. Run it as root on x86-64 Debian.
#
#   packaging/prove_windows.sh [STEP ...]
#
# With no STEP it runs those that have not yet passed for the sources as they are now.
# WORK names the folder for Wine, the downloads, logs and pictures.
# Wine is not Windows. What it lacks is added to Wine, from `wine/`, and never to the program.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/proof.sh

OFFLINE=(wine build install window sound commands page record upgrade remove play system-test test)
STEPS=(download "${OFFLINE[@]}")
TOOLS=(curl fonts-wine gcc-mingw-w64-x86-64-win32 iproute2 nsis pulseaudio pulseaudio-utils
    wine wine64 xvfb)
# docs/installers.md says why these tests fail under Wine.
LEFT_OUT=(tests/net/test_door.py::test_a_closed_port_is_named_as_such
    tests/ui/screens/friends/test_network.py::test_{what_keeps_a_guest_out,nothing_listens_before}
    tests/web/test_door.py::test_{'a_bad_or_large_message_ends_only_its_own_link[text5]',fragments})
PYTHON_VERSION=3.11
GCC=x86_64-w64-mingw32-gcc

export WORK=${WORK:-${TMPDIR:-/tmp}/cardak-windows-proof}
# Wine names the Windows user after this one.
export USER="Çağrı Işık" LC_ALL=C.UTF-8
export WINEPREFIX=$WORK/wine WINEARCH=win64 WINEDEBUG=${WINEDEBUG:--all}
# NumPy needs Microsoft's C runtime, and Qt our mscms. The rest ask questions or add menus.
export WINEDLLOVERRIDES="ucrtbase,mscms=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
unset CARDAK_HOME WAYLAND_DISPLAY PYTHONPATH

C=$WINEPREFIX/drive_c
SYSTEM=$C/windows/system32
CLONE=$C/cardak
PLAYER_HOME=$C/users/$USER
DATA=$PLAYER_HOME/AppData/Local/cardak
PROGRAM=$PLAYER_HOME/AppData/Local/Programs/cardak
WINDOWS_PROGRAM="C:\\users\\$USER\\AppData\\Local\\Programs\\cardak"
LISTED='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\cardak'

# Python needs its standard streams to be pipes.
windows() { wine "$@" 2>&1 | stdbuf -o0 tr -d '\r'; }
at_home() { (cd "$PLAYER_HOME" && windows "$@"); }
cardak() { at_home "$WINDOWS_PROGRAM\\cardak.exe" "$@"; }
cardakw() { at_home "$WINDOWS_PROGRAM\\cardakw.exe" "$@"; }
set_up() { windows "$(newest '*-setup.exe')" /S; }
players_files() { (cd "$DATA" && find . -name '*.json' -exec md5sum {} + | sort); }
game_id() { head -n 1 "$DATA/running.lock" | tr -d '\r'; }
has_key() { windows reg query "$@" >/dev/null; }

# Closes the window as its button would.
close_game() {
    windows taskkill /pid "$(game_id)" >/dev/null
    wait_for test ! -e "$DATA/running.lock"
    wait_for shows nothing
    ! grep . "$DATA/Logs/cardak.log" 2>/dev/null || fail "the game has logged a fault"
}

start_desktop() {
    ip link set lo up
    mkdir -p /tmp/.X11-unix
    mount -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix
    start_xvfb
    start_pulse "$WORK/pulse-socket"
    DISPLAY=:$(<"$WORK/display")
    export DISPLAY PULSE_SERVER=unix:$WORK/pulse-socket
    # The server writes the registry as it ends.
    trap 'wineserver --kill; wineserver --wait' EXIT
}

# Wine's services would hold open the pipe of the first program that starts them.
start_wine() {
    start_desktop
    wineserver --persistent
    wine cmd /c exit &>"$WORK/wine.log"
}

# The checkout is copied to C:, where it keeps its `.venv` and whatever has not changed.
enter_clone() {
    start_wine
    mkdir -p "$CLONE"
    tracked | sort -z >"$WORK/files"
    touch "$CLONE/files"
    comm -z -23 "$CLONE/files" "$WORK/files" | (cd "$CLONE" && xargs -0 rm -f)
    tar --create --null --files-from "$WORK/files" | tar --extract --directory "$CLONE"
    cp "$WORK/files" "$CLONE"
    cd "$CLONE"
    unset "${!PIP_@}"
    export PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$WORK/wheels"
    export PYTEST_ADDOPTS="${LEFT_OUT[*]/#/--deselect }"
}

bootstrap() { windows 'C:\Python\python.exe' packaging/bootstrap.py "$@"; }

# Python for Windows is conda-forge's. uv says which wheels Windows needs, and pip fetches them.
step_download() {
    if [[ ! -d $WORK/python ]]; then
        command -v micromamba >/dev/null || fail "it needs micromamba, to fetch Python for Windows"
        rm -rf "$WORK/python.part"
        micromamba create --yes --quiet --platform win-64 --prefix "$WORK/python.part" \
            --override-channels --channel conda-forge "python=$PYTHON_VERSION" ucrt
        mv "$WORK/python.part" "$WORK/python"
    fi
    local tools=$WORK/venv/bin
    [[ -x $tools/uv ]] || { python3 -m venv "$WORK/venv" && "$tools/pip" install --quiet uv; }
    printf '%s\n' hatchling editables |
        "$tools/uv" pip compile --quiet pyproject.toml - --extra package --extra test \
            --constraints packaging/lock.txt --python-platform windows \
            --python-version "$PYTHON_VERSION" --output-file "$WORK/wheels.txt" >/dev/null
    "$tools/pip" download --quiet --quiet --no-deps --only-binary :all: --platform win_amd64 \
        --python-version "$PYTHON_VERSION" --requirement "$WORK/wheels.txt" --dest "$WORK/wheels"
}

# Makes a Windows 10 with Python, which is not on its PATH.
make_wine() (
    rm -rf "$WINEPREFIX"
    start_desktop
    { wine wineboot --init && wine winecfg -v win10; } &>"$WORK/wine.log"
    local class=Windows.UI.ViewManagement.UISettings
    wine reg add "HKLM\\Software\\Microsoft\\WindowsRuntime\\ActivatableClassId\\$class" \
        /v DllPath /d 'C:\windows\system32\ui_settings.dll' /f &>>"$WORK/wine.log"
    wineserver --wait
    trap - EXIT
    # Wine links a user's Documents and the like to those of whoever runs it.
    find "$PLAYER_HOME" -maxdepth 1 -type l -delete -exec mkdir {} \;
    # Laid out as python.org's is, with the C runtime in the system.
    cp -a "$WORK/python" "$C/Python"
    cd "$C/Python"
    cp --remove-destination ucrtbase.dll "$SYSTEM"
    rm -rf lib {.,Library/bin}/{api-ms-win-*,ucrtbase}.dll
    cp Library/bin/*.dll DLLs
    touch "$WINEPREFIX/made"
)

step_wine() {
    [[ -e $WINEPREFIX/made ]] || make_wine
    "$GCC" -shared -o "$SYSTEM/ui_settings.dll" packaging/wine/ui_settings.c
    for name in bcryptprimitives icuuc mscms; do
        "$GCC" -shared -o "$SYSTEM/$name.dll" packaging/wine/libraries.c
    done
    "$GCC" -municode -o "$C/gcc.exe" -DCOMMAND="\"$GCC\"" packaging/wine/unix_tool.c
    # This Wine runs no 32-bit program, which an installer usually is.
    "$GCC" -municode -o "$C/makensis.exe" -DCOMMAND="\"makensis '-XTarget amd64-unicode'\"" \
        packaging/wine/unix_tool.c
    start_wine
    name_sound_devices
}

# Qt passes over a sound device that has no container ID, and Wine 8 gives none.
name_sound_devices() {
    local devices='HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render' device
    # Wine lists them when it is first asked.
    windows rundll32 winmm.dll,waveOutGetNumDevs
    for device in $(windows reg query "$devices" | grep -o '{.*}$'); do
        windows reg add "$devices\\$device\\Properties" /f /d "$device" \
            /v '{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2' >/dev/null
    done
}

step_build() {
    local dist=$PWD/dist
    enter_clone
    : >"$WORK/tools.log"
    CARDAK_CC='C:\gcc.exe' CARDAK_NSIS='C:\makensis.exe' bootstrap package ||
        fail "$(cat "$WORK/tools.log")"
    mkdir -p "$dist"
    cp dist/*-setup.exe "$dist"
}

step_install() {
    start_wine
    rm -rf "$PROGRAM" "$DATA"
    set_up
    has_key "$LISTED" || fail "it is not among the installed apps"
    find "$PLAYER_HOME" -name Çardak.lnk | grep -q . || fail "there is no Start menu entry"
    # A program that starts now has the new PATH.
    at_home cmd /c cardak --version
}

step_window() {
    start_wine
    cardak self-test --screenshots "Z:$WORK/pictures" | tee "$WORK/self-test.txt"
    grep -qx 'display: windows' "$WORK/self-test.txt" || fail "it did not use Qt's Windows plugin"
    grep -q '^sound: played' "$WORK/self-test.txt" || fail "it played no sound"
}

# The sound server is listened to before the game starts, and while its sea plays.
step_sound() {
    start_wine
    ! is_sounding || fail "there is sound without the game"
    cardakw &
    wait_for shows window
    wait_for is_sounding
    echo "cardakw.exe shows its window, and the sea reaches the sound server."
    close_game
}

is_sounding() {
    { timeout 3 parec --device null.monitor --raw --latency-msec 100 || true; } >"$WORK/heard"
    (($(tr -d '\0' <"$WORK/heard" | wc -c) > 10000))
}

step_commands() {
    start_wine
    local cases answers
    cases=$(cat tests/cases/*.jsonl | wc -l)
    answers=$(cat tests/cases/*.jsonl | cardak solve | wc -l)
    ((answers == cases)) || fail "solve gave $answers answers to $cases cases"
    local arena=(cardak arena --deals 4 --seed 1 --jobs 2 --record kayıtlar)
    "${arena[@]}" okey --players easy,medium,easy,hard
    "${arena[@]}" gin --players hard,master
    "${arena[@]}" pineapple --players hard,master
    cardak replay 'kayıtlar\okey-1-00001.json'
    cardak review 'kayıtlar\okey-1-00001.json' --player 0
}

# What a phone does: it fetches the page and its parts, and opens a WebSocket.
step_page() {
    start_wine
    rm -f "$WORK/table.json"
    (cd "$PLAYER_HOME" && CARDAK_HOME=served wine "$WINDOWS_PROGRAM\\cardak.exe" serve gin \
        --players person,hard --port 0 --json 2>&1 | cat >"$WORK/table.json") &
    wait_for grep -qs url "$WORK/table.json"
    local site fetch=(curl --silent --show-error --fail --noproxy '*' --max-time 20)
    site=$(grep -o 'http://127\.0\.0\.1:[0-9]*' "$WORK/table.json")
    "${fetch[@]}" --compressed "$site/" | grep -c main.js >/dev/null || fail "there is no page"
    "${fetch[@]}" --compressed "$site/main.js" | cmp - app/cardak/web/page/main.js
    "${fetch[@]}" "$site/nunito.ttf" >/dev/null
    { "${fetch[@]}" --include "$site/seat" -H "Origin: $site" -H 'Connection: Upgrade' \
        -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13' --max-time 5 \
        -H "Sec-WebSocket-Key: $(head -c 16 /dev/zero | base64)" 2>&1 || true; } |
        grep -a '^HTTP/1.1 101' || fail "the page's WebSocket did not open"
}

# `start` asks the shell, as Explorer does on a double click.
step_record() {
    start_wine
    local record="Ayşe'nin oyunu.cardak" first key
    # Windows reads a user's file types along with the computer's. Wine 8 reads only the latter.
    for key in .cardak cardak.record; do
        windows reg copy {HKCU,HKLM}"\\Software\\Classes\\$key" /s /f >/dev/null
    done
    cp tests/samples/v1/finished-game.json "$PLAYER_HOME/$record"
    at_home start "C:\\users\\$USER\\$record" &
    wait_for shows notebook
    echo "A double click starts the game and shows the record."
    close_game
    cardakw &
    wait_for shows window
    first=$(game_id)
    cardakw
    [[ $(game_id) == "$first" ]] || fail "a second window opened"
    echo "A second launch leaves the first window open, and ends."
    at_home start /wait "C:\\users\\$USER\\$record"
    wait_for shows notebook
    [[ $(game_id) == "$first" ]] || fail "a second window opened"
    echo "A double click hands the record to the open window."
    close_game
}

# The installed program is made to look older, with a file that the new one lacks, and is played.
step_upgrade() {
    start_wine
    local before
    rm -rf "$DATA"
    touch "$PROGRAM/_internal/stale"
    windows reg add "$LISTED" /v DisplayVersion /d old /f >/dev/null
    cardakw play okey --seed 1 &
    wait_for compgen -G "$DATA/profiles/*/saves/okey.json"
    ! set_up || fail "it installed over a running game"
    [[ -e $PROGRAM/_internal/stale ]] || fail "it took files from a running game"
    close_game
    wait $!
    before=$(players_files)
    set_up
    [[ $(windows reg query "$LISTED" /v DisplayVersion) != *old* ]] || fail "the old one is listed"
    [[ ! -e $PROGRAM/_internal/stale ]] || fail "an old file is still there"
    [[ $(players_files) == "$before" ]] || fail "the upgrade changed the player's files"
    cardak replay "Z:$(compgen -G "$DATA/profiles/*/saves/okey.json")"
}

step_remove() {
    start_wine
    local before
    before=$(players_files)
    [[ $before == *saves/okey.json* ]] || fail "there is no saved game to keep"
    ! is_off_path || fail "it was not on the PATH"
    # It starts a copy of itself and ends. The last thing that the copy changes is the PATH.
    windows "$WINDOWS_PROGRAM\\uninstall.exe" /S
    wait_for is_off_path
    [[ ! -e $PROGRAM ]] || fail "files were left behind"
    ! find "$PLAYER_HOME" -name Çardak.lnk | grep . || fail "the Start menu entry was left behind"
    ! has_key "$LISTED" || fail "it is still among the installed apps"
    ! has_key 'HKCU\Software\Classes\.cardak' || fail "the file type was left behind"
    [[ $(players_files) == "$before" ]] || fail "the removal changed the player's files"
}

is_off_path() { [[ $(windows reg query 'HKCU\Environment') != *cardak* ]]; }

step_play() {
    local checkout=$PWD
    enter_clone
    bootstrap play &
    cd "$checkout"
    # The first launch installs and compiles, so it has half an hour.
    until shows window; do
        kill -0 $! 2>/dev/null || fail "it ended without a window"
        ((SECONDS < 1800)) || fail "no window came"
        sleep 2
    done
    close_game
    wait $!
}

# The tests of what Windows does in its own way: files, processes, pipes and sockets.
step_system-test() {
    enter_clone
    (cd packaging && windows 'C:\Python\python.exe' -c 'import bootstrap; bootstrap.install("test")')
    local usual=(tests/{storage,cli,net,packaging,test_launcher.py,test_portability.py}) chosen
    read -ra chosen <<<"${TESTS:-${usual[*]}}"
    windows '.venv\Scripts\python.exe' -m pytest -q -m 'not slow' "${chosen[@]}"
}

# Deno, one of the linters, does not start under Wine 8.
step_test() {
    enter_clone
    # Wine may leave a worker that a test killed as it started, and `windows` would wait for it.
    wine 'C:\Python\python.exe' packaging/bootstrap.py test --no-lint &> >(stdbuf -o0 tr -d '\r')
}

prove "$@"
echo "All passed. The pictures are in $WORK/pictures."
