//! Which colour a player should have next, and how badly.

use crate::referee::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preference {
    pub side: Side,
    pub strength: Strength,
}

/// Games with light, less games with dark.
pub(super) fn balance(history: &[Side]) -> i32 {
    history.iter().map(|&side| if side == Side::Light { 1 } else { -1 }).sum()
}

pub(super) fn ends_in_two_alike(history: &[Side]) -> bool {
    matches!(history, [.., before, last] if before == last)
}

pub(super) fn preference(history: &[Side]) -> Option<Preference> {
    let last = *history.last()?;
    let balance = balance(history);
    let rarer = if balance > 0 { Side::Dark } else { Side::Light };
    let (side, strength) = match balance.abs() {
        2.. => (rarer, Strength::Absolute),
        _ if ends_in_two_alike(history) => (!last, Strength::Absolute),
        1 => (rarer, Strength::Strong),
        _ => (!last, Strength::Mild),
    };
    Some(Preference { side, strength })
}

/// Returns the strength of the preference that must be denied, where both players want one colour.
pub(super) fn clash(a: Option<Preference>, b: Option<Preference>) -> Option<Strength> {
    a.zip(b).filter(|(a, b)| a.side == b.side).map(|(a, b)| a.strength.min(b.strength))
}
