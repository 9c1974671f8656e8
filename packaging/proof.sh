# shellcheck shell=bash
# What the proofs share. Each sets STEPS, TOOLS and WORK, defines step_NAME, and calls `prove`.
# The steps in OFFLINE have no network but a loopback of their own.

PROOF=packaging/$(basename "$0")

fail() { echo "FAILED: $*" >&2; exit 1; }
newest() { find dist -name "$1" -printf '%T@ %p\n' | sort -n | tail -n 1 | cut -d ' ' -f 2-; }
tracked() { git ls-files -coz --exclude-standard "$@"; }
digest() { tracked "$@" | grep -zv '^packaging/pro.*\.sh$' | xargs -0 md5sum | md5sum; }
shows() { python3 packaging/screen.py "$WORK/Xvfb_screen0" "$1"; }

wait_for() {
    local end=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < end)) || fail "waited two minutes for: $*"
        sleep 0.2
    done
}

# The display's number is left in $WORK/display.
start_xvfb() {
    rm -f "$WORK/display"
    Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$WORK" -nolisten tcp 3>"$WORK/display" &
    wait_for test -s "$WORK/display"
}

start_pulse() {
    local socket=$1
    rm -f "$socket"
    HOME=$WORK XDG_RUNTIME_DIR=$WORK pulseaudio -n --exit-idle-time=-1 --disable-shm \
        --use-pid-file=no -L module-null-sink \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$socket" 2>"$WORK/sound.log" &
    wait_for test -S "$socket"
}

# Runs the steps that are named, or else those that have not passed for the present sources.
# Every step has mounts and processes of its own, which end with it.
prove() {
    if [[ ${1:-} == --step ]]; then
        "step_$2"
        exit
    fi
    [[ $EUID == 0 ]] || fail "it needs root, for namespaces"
    dpkg -s "${TOOLS[@]}" >/dev/null || fail "first run: apt-get install ${TOOLS[*]}"
    mkdir -p "$WORK"
    local step inputs sources
    for step in "${@:-${STEPS[@]}}"; do
        [[ " ${STEPS[*]} " == *" $step "* ]] || fail "no step '$step': there are ${STEPS[*]}"
        inputs=(app resources packaging pyproject.toml)
        [[ $step != *test ]] || inputs=(.)
        sources=$(digest "${inputs[@]}")
        if [[ $# == 0 && $(cat "$WORK/$step.passed" 2>/dev/null) == "$sources" ]]; then
            echo "== $step: passed before"
            continue
        fi
        echo "== $step"
        rm -f "$WORK/$step.passed"
        SECONDS=0
        local apart=(--mount --pid --fork --kill-child --mount-proc)
        [[ " ${OFFLINE[*]:-} " != *" $step "* ]] || apart+=(--net)
        unshare "${apart[@]}" bash "$PROOF" --step "$step"
        echo "$sources" >"$WORK/$step.passed"
        echo "== $step: passed in $SECONDS s"
    done
}
