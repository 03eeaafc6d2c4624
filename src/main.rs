#![cfg_attr(feature = "fuzzing", no_main)]

fn main() -> std::process::ExitCode {
    diversions::run()
}
