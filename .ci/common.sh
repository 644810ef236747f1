# Shared by the scripts in this folder, which start at the root of the repository.

# Tools that are installed for these scripts alone go here.
tools=${GAMBOL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gambol}
target=${CARGO_TARGET_DIR:-$PWD/target}

# need COMMAND [--install-recommends] PACKAGE...: installs Debian's packages if the command is missing.
need() {
    command -v "$1" >/dev/null && return
    shift
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    # Of two options that disagree, the later holds.
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq \
        --no-install-recommends "$@" >/dev/null
}

# Builds the command and the C library. The examples bring in the tests' features, so that this and
# `cargo test --workspace` share all that they compile, as `cargo build -p` would not.
build_workspace() {
    cargo build -q --workspace --locked --lib --bins --examples
}

# Runs the command: the one that $GAMBOL names, or else a debug build.
gambol() {
    [ -n "${GAMBOL:-}" ] || build_workspace
    "${GAMBOL:-$target/debug/gambol}" "$@"
}

# step COMMAND...: runs it, and says how long it took.
step() {
    local start=$SECONDS
    echo "== $*"
    "$@"
    echo "== $* took $((SECONDS - start)) s"
}
