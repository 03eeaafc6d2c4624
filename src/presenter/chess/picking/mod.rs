//! How a person puts an action together from pieces, squares and cards, and what they are shown
//! meanwhile. The table and the phones both work by this.

mod marking;
mod offers;
mod options;
mod picker;
mod selection;

pub use marking::{Mark, Marking};
pub use options::{Options, optional_step, tokens};
pub use picker::{Pick, Picker, Reply};
pub use selection::{MoveKind, MoveOption, Selection};
