use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::{Language, Message};

/// A bar on standard error, drawn only if that is a terminal, and cleared at the end.
pub fn bar(total: u64, unit: Message, language: Language) -> ProgressBar {
    let words = say!("cli-progress", count = "{human_pos}/{human_len}", unit, time = "{eta}");
    let style = ProgressStyle::with_template(&language.format(&text!("{wide_bar} ", words)));
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
