#![cfg_attr(feature = "fuzzing", no_main)]

// libFuzzer has its own `main`, and finds its target in the library.
#[cfg(feature = "fuzzing")]
use diversions as _;

#[cfg(not(feature = "fuzzing"))]
fn main() -> std::process::ExitCode {
    diversions::run()
}
