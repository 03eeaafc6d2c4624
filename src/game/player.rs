/// Who sits in a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Player {
    #[default]
    Human,
    /// The computer, picking any legal action.
    Random,
}
