//! Draws our SVG sources.

use std::sync::LazyLock;

pub use resvg::tiny_skia::Pixmap;
use resvg::{
    tiny_skia::Transform,
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb::Database},
};

use crate::drawings::FIGURES;

/// Libertinus Serif: regular, bold and italic.
pub fn fonts() -> [&'static [u8]; 3] {
    let mut fonts = typst_assets::fonts();
    std::array::from_fn(|_| fonts.next().unwrap_or_default())
}

/// Draws `svg` so many pixels wide.
pub fn render(svg: &str, width: u32) -> Pixmap {
    let tree = parse(svg);
    let mut pixmap =
        blank(width, (width as f32 * tree.size().height() / tree.size().width()).round() as u32);
    paint(&tree, &mut pixmap);
    pixmap
}

/// Draws `svg` over the whole width of a picture.
pub fn overlay(pixmap: &mut Pixmap, svg: &str) {
    paint(&parse(svg), pixmap);
}

pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width, height).expect("our pictures are not empty")
}

fn paint(tree: &Tree, pixmap: &mut Pixmap) {
    let scale = pixmap.width() as f32 / tree.size().width();
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
}

fn parse(svg: &str) -> Tree {
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
        let mut database = Database::new();
        fonts().into_iter().for_each(|font| database.load_font_data(font.into()));
        FontdbResolver::new(move || database)
    });
    let options = Options { font_family: "Libertinus Serif".into(), ..Options::default() };
    let resolvers = Resolvers { font: &*FONTS, ..Resolvers::default() };
    let (body, end) = svg.split_at(svg.rfind("</svg>").unwrap_or_default());
    Tree::from_str(&[body, FIGURES, end].concat(), &options, &resolvers)
        .expect("our drawings are valid SVG")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        drawings::{document, playing_card},
        engine::bridge::Cards,
    };

    #[test]
    fn every_card_differs_from_the_rest_in_the_corner_that_a_fan_shows() {
        let corner = |card| {
            let picture = render(&playing_card::face(card, Default::default()), 256);
            let is_ink = |(x, y)| picture.pixel(x, y).unwrap().green() < 128;
            (0..70).flat_map(|x| (0..140).map(move |y| (x, y))).map(is_ink).collect::<Vec<_>>()
        };
        assert_eq!(Cards::packs(1).iter().map(corner).collect::<HashSet<_>>().len(), 52);
    }

    #[test]
    fn text_is_drawn_in_each_of_our_fonts() {
        let draw = |style| {
            render(&document(40.0, 20.0, &format!(r#"<text y="15" {style}>Rook</text>"#)), 80)
        };
        let [plain, bold, italic] =
            ["", r#"font-weight="bold""#, r#"font-style="italic""#].map(draw);
        assert!(plain != blank(80, 40) && plain != bold && plain != italic && bold != italic);
    }
}
