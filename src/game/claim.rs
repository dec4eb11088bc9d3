use super::Player;

/// The result that a record states for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Winner(Player),
    Draw,
}
