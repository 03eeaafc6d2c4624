//! Our art as SVG text. The window paints it onto the table, and a phone's browser draws it itself.

pub mod dyes;
pub mod heraldry;
pub mod playing_card;
pub mod reactions;
pub mod sprites;

/// The figures, emblems and suits that any drawing may use.
pub const FIGURES: &str = include_str!("../../assets/heraldry.svg");
pub const CARD_BACK: &str = include_str!("../../assets/card-back.svg");

/// A drawing whose view box is `width` by `height`, and which may use any heraldic figure.
pub fn document(width: f32, height: f32, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>"#
    )
}

/// Puts each value in the place of its `{name}`.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values
        .iter()
        .fold(template.into(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
}
