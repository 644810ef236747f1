//! The `gambol` command. Cargo gives a test only the binaries of its own package.

fn main() -> std::process::ExitCode {
    gambol::main()
}
