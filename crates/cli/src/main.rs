//! The `gambol` command.

fn main() -> std::process::ExitCode {
    gambol::main()
}
