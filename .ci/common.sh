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

arm=aarch64-unknown-linux-gnu
wasm=wasm32-unknown-unknown

# Sets $rustc to the usual compiler if it has both those targets, or else to conda-forge's build of
# the oldest one supported.
cross_compiler() {
    rustc=$(command -v rustc)
    [ -d "$(rustc --print target-libdir --target $arm)" ] &&
        [ -d "$(rustc --print target-libdir --target $wasm)" ] && return
    rustc=$tools/rust-1.94/bin/rustc
    "$rustc" --version >/dev/null 2>&1 && return
    if ! command -v micromamba >/dev/null; then
        echo "run \`rustup target add $arm $wasm\`, or install micromamba" >&2
        exit 1
    fi
    micromamba create -q -y -p "$tools/rust-1.94" -c conda-forge \
        rust=1.94 rust-std-$arm=1.94 rust-std-$wasm=1.94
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
