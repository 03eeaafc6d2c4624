//! What libFuzzer calls. `PARSER` names the parser, and `CORPUS` the folder for its samples.

use std::{env, fs, path::PathBuf, sync::LazyLock};

use clap::ValueEnum;

use super::Parser;

static PARSER: LazyLock<Parser> =
    LazyLock::new(|| Parser::from_str(&env::var("PARSER").unwrap(), true).unwrap());

libfuzzer_sys::fuzz_target!(init: write_samples(), |bytes: &[u8]| drop(PARSER.feed(bytes)));

fn write_samples() {
    let corpus = PathBuf::from(env::var_os("CORPUS").unwrap());
    for (index, sample) in PARSER.samples().iter().enumerate() {
        fs::write(corpus.join(format!("sample-{index}")), sample).unwrap();
    }
}
