use crate::language::Message;

/// What a game is played with, for those who need not know its family.
#[derive(Clone, Copy, Debug, Default)]
pub struct Equipment {
    pub has_board: bool,
    /// Whether its pieces are individuals, which cards or dice name.
    pub is_heraldic: bool,
    pub has_heraldic_cards: bool,
    pub has_dice: bool,
    pub has_hands: bool,
    /// Whether it opens with hands, orders or layouts to hide.
    pub has_secrets: bool,
    /// What its length is counted in.
    pub unit: Message,
}
