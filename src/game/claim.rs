use super::Player;

/// The result that a record states for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Winner(Player),
    Draw,
}

impl Claim {
    pub fn as_written(self) -> &'static str {
        match self {
            Self::Winner(Player::First) => "1-0",
            Self::Winner(Player::Second) => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}
