//! Gives the Windows program its icon and its manifest.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=packaging");
    // `include_dir` cannot see a new file by itself.
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/phone");
    println!("cargo::rerun-if-changed=assets/puzzles");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let embedded = winresource::WindowsResource::new()
            .set_icon("packaging/diversions.ico")
            .set_manifest(include_str!("packaging/diversions.manifest"))
            .set("FileDescription", "Diversions")
            .set("ProductName", "Diversions")
            .compile();
        // The game plays as well without them.
        if let Err(error) = embedded {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
