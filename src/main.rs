//! The `puzzlec` command.

fn main() -> std::process::ExitCode {
    puzzlec::main()
}
