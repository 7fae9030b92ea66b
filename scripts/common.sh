# Shared by the scripts. Nothing here reads standard input or writes to standard output, which belong to taquin.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# PACKAGE:PROGRAM is satisfied by that program, wherever it came from.
build_packages=(g++:c++ cmake:cmake ninja-build:ninja libcli11-dev libfmt-dev libxxhash-dev nlohmann-json3-dev rapidjson-dev
    pkgconf:pkg-config libpng-dev libturbojpeg0-dev libwebp-dev)
test_packages=(libgtest-dev python3:python3)
sanitizer_packages=(clang-16:clang++-16 libclang-rt-16-dev llvm-16:llvm-symbolizer-16)

say() { echo "taquin: $*" >&2; }

has() { command -v "$1" >/dev/null; }

# Installs those of the given Debian packages that are missing. Elsewhere, CMake fetches the libraries itself.
install_missing() {
    has apt-get || return 0
    local wanted missing=() as_root=()
    for wanted in "$@"; do
        if [[ $wanted == *:* ]]; then
            has "${wanted#*:}" || missing+=("${wanted%:*}")
        elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$wanted" 2>/dev/null) != installed* ]]; then
            missing+=("$wanted")
        fi
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        has sudo || { say "as root, run: apt-get install ${missing[*]}"; exit 4; }
        as_root=(sudo)
    fi
    say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "could not update the package lists; trying the old ones"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        </dev/null >&2 || { say "could not install ${missing[*]}"; exit 4; }
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    log=$("$@" </dev/null 2>&1) || { echo "$log" >&2; say "failed: $*"; exit 4; }
}

# Takes further arguments for CMake. `preset` names another than release.
configure() {
    if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    quietly cmake -S "$root" --preset "${preset:-release}" "$@"
}

# Sets the environment for sanitized programs, and `launcher` to the words that go before them. `work` is a folder
# that is removed when the calling shell ends, since a program that crashes cannot clear its own files.
prepare_sanitizers() {
    work=$(mktemp -d)
    # One test gives up root's rights.
    chmod a+x "$work"
    trap 'rm -rf "$work"' EXIT
    export TMPDIR=$work TAQUIN_SANITIZED=1 UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=detect_leaks=1
    # The sanitizers reserve ranges of addresses, which some kernels' randomisation reaches into.
    launcher=()
    if setarch -R true 2>/dev/null; then launcher=(setarch -R); fi
    if ! can_run_under address; then
        say "leaks are not checked: LeakSanitizer cannot run here, as where ptrace is forbidden"
        ASAN_OPTIONS=detect_leaks=0
    fi
}

# Whether an empty program runs under this sanitizer, each time of several.
can_run_under() {
    echo 'int main() {}' >"$work/empty.cpp"
    quietly clang++-16 "-fsanitize=$1" -no-pie "$work/empty.cpp" -o "$work/empty"
    for _ in {1..10}; do
        { "${launcher[@]}" "$work/empty"; } &>/dev/null || return 1
    done
}

# Until the calling shell ends, keeps the other end of a pipeline from installing or building at the same time.
take_turn() {
    exec 9<"$root/scripts/common.sh"
    if has flock; then flock 9 || true; fi
}
