//! The colours of numbered dice, on the table and in a sum. White can be read on all of them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::dice::{Die, Marks, Solid},
    language::{Language, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dye {
    Red,
    Blue,
    Green,
    Amber,
    Violet,
    Teal,
    Rose,
    Slate,
}

impl Dye {
    pub const ALL: [Self; 8] = {
        use Dye::*;
        [Red, Blue, Green, Amber, Violet, Teal, Rose, Slate]
    };

    pub fn of_shape(die: Die) -> Self {
        match (die.marks, die.solid) {
            (Marks::Tens | Marks::Units | Marks::TenToSixty, _) => Self::Rose,
            (Marks::Fudge | Marks::UpToTwo | Marks::UpToThree, _) => Self::Slate,
            (_, Solid::Tetrahedron) => Self::Amber,
            (_, Solid::Cube) => Self::Blue,
            (_, Solid::Octahedron) => Self::Green,
            (_, Solid::Trapezohedron) => Self::Violet,
            (_, Solid::Dodecahedron) => Self::Teal,
            (_, Solid::Icosahedron) => Self::Red,
        }
    }

    /// The one that a label such as `fire` calls to mind, in any of our languages.
    pub fn of_label(label: &str) -> Option<Self> {
        let label = label.to_lowercase();
        Self::ALL.into_iter().find(|dye| {
            let (name, others) = dye.words();
            let lists = Language::all().flat_map(|it| [it.message(name), it.message(others)]);
            lists.flat_map(|list| list.split(' ')).any(|word| word.to_lowercase() == label)
        })
    }

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Red => [186, 24, 28],
            Self::Blue => [24, 72, 176],
            Self::Green => [20, 118, 48],
            Self::Amber => [184, 96, 0],
            Self::Violet => [104, 44, 176],
            Self::Teal => [0, 120, 132],
            Self::Rose => [176, 34, 122],
            Self::Slate => [58, 66, 80],
        }
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn name(self) -> Message {
        self.words().0
    }

    fn words(self) -> (Message, Message) {
        match self {
            Self::Red => (say!("dye-red"), say!("dye-red-labels")),
            Self::Blue => (say!("dye-blue"), say!("dye-blue-labels")),
            Self::Green => (say!("dye-green"), say!("dye-green-labels")),
            Self::Amber => (say!("dye-amber"), say!("dye-amber-labels")),
            Self::Violet => (say!("dye-violet"), say!("dye-violet-labels")),
            Self::Teal => (say!("dye-teal"), say!("dye-teal-labels")),
            Self::Rose => (say!("dye-rose"), say!("dye-rose-labels")),
            Self::Slate => (say!("dye-slate"), say!("dye-slate-labels")),
        }
    }
}
