//! The `batog` command.

fn main() -> std::process::ExitCode {
    batog::run_command_line()
}
