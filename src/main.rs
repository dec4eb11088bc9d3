//! The `dokuztas` program.

fn main() -> std::process::ExitCode {
    dokuztas::run()
}
