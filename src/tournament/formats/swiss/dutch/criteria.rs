//! C6 to C21, each as a reward for a pair. A candidate is worth the sum over its pairs, criterion by criterion.
//!
//! Rewarding the absence of a fault is sound because C6 and C7 have already fixed how many pairs of each kind there
//! are.

use super::colours::{Strength, balance, clash, ends_in_two_alike};
use super::contender::{Float, colour_of_higher};
use super::{Bracket, Pair};
use crate::referee::Side;
use crate::tournament::model::Score;

/// A criterion on a list of scores is one of these for each score, the highest first.
/// `usize` is 0 for the last round's floats, and 1 for those of the round before.
#[derive(Clone, Copy)]
pub(super) enum Criterion {
    /// C6: the bracket has as many pairs as possible.
    Pairs,
    /// C7: those who moved down are paired, the highest scores first.
    MoversPaired(Score),
    /// C8: the next bracket has as many pairs as possible.
    NextPairs,
    NextMoversPaired(Score),
    /// C9: the bye goes to a player with as few unplayed rounds as possible.
    ByeHasPlayed,
    /// C10: colour differences stay within two.
    BalanceWithinTwo,
    /// C11: nobody has one colour three times running.
    NoThirdRunning,
    /// C12: colour preferences are granted.
    PreferencesGranted,
    /// C13: strong colour preferences are granted.
    StrongPreferencesGranted,
    /// C14 and C16: nobody floats down as they did one or two rounds before.
    NoRepeatedDownfloat(usize),
    /// C15 and C17: nobody floats up as they did one or two rounds before.
    NoRepeatedUpfloat(usize),
    /// C18 and C20: where a downfloat is repeated, the score difference is least.
    MarkedMoversPaired(usize, Score),
    /// C19 and C21: where an upfloat is repeated, the score difference is least.
    UnmarkedOpponents(usize, Score),
}

impl Criterion {
    /// Lists the criteria, the most important first. C9 counts only where one player `floats_to_the_bye`.
    pub fn all(bracket: &Bracket, floats_to_the_bye: bool) -> Vec<Self> {
        let mut scores: Vec<Score> = bracket.movers.iter().map(|&mover| bracket.field[mover].score).collect();
        scores.dedup();
        let scores = || scores.iter().copied();
        let mut all = vec![Self::Pairs];
        all.extend(scores().map(Self::MoversPaired));
        all.push(Self::NextPairs);
        all.extend(scores().chain([bracket.field[bracket.residents.start].score]).map(Self::NextMoversPaired));
        all.extend(floats_to_the_bye.then_some(Self::ByeHasPlayed));
        all.extend([
            Self::BalanceWithinTwo,
            Self::NoThirdRunning,
            Self::PreferencesGranted,
            Self::StrongPreferencesGranted,
        ]);
        all.extend(
            [0, 1].into_iter().flat_map(|back| [Self::NoRepeatedDownfloat(back), Self::NoRepeatedUpfloat(back)]),
        );
        for back in [0, 1] {
            all.extend(scores().map(|score| Self::MarkedMoversPaired(back, score)));
            all.extend(scores().map(|score| Self::UnmarkedOpponents(back, score)));
        }
        all
    }

    pub fn reward(self, bracket: &Bracket, (a, b): Pair) -> usize {
        let field = bracket.field;
        let is_next = bracket.next.contains(&b);
        match self {
            Self::ByeHasPlayed if Some(b) == field.bye() => return field[a].colours.len(),
            Self::NextPairs => return is_next.into(),
            Self::NextMoversPaired(score) => return (is_next && field[a].score == score).into(),
            _ if !bracket.residents.contains(&b) => return 0,
            _ => {}
        }
        let higher = &field[a];
        let lower = &field[b];
        let is_mover = a < bracket.residents.start;
        let denied = clash(higher.preference, lower.preference);
        let is_absolute = denied == Some(Strength::Absolute);
        let denied_player = || {
            if Some(colour_of_higher(higher, lower, Side::Light)) == higher.preference.map(|preference| preference.side)
            {
                lower
            } else {
                higher
            }
        };
        let came_down = |back: usize| higher.floats[back] == Some(Float::Down);
        let goes_up_again = |back: usize| lower.floats[back] == Some(Float::Up);
        usize::from(match self {
            Self::Pairs => true,
            Self::MoversPaired(score) => higher.score == score,
            Self::BalanceWithinTwo => {
                !(is_absolute && [higher, lower].iter().all(|player| balance(&player.colours).abs() >= 2))
            }
            Self::NoThirdRunning => {
                let runs_on = |history: &[Side]| {
                    ends_in_two_alike(history)
                        && history.last().copied() != higher.preference.map(|preference| preference.side)
                };
                !(is_absolute && runs_on(&denied_player().colours))
            }
            Self::PreferencesGranted => denied.is_none(),
            Self::StrongPreferencesGranted => denied != Some(Strength::Strong),
            Self::NoRepeatedDownfloat(back) => {
                return usize::from(!is_mover && came_down(back))
                    + usize::from(lower.floats[back] == Some(Float::Down));
            }
            Self::NoRepeatedUpfloat(back) => is_mover && !goes_up_again(back),
            Self::MarkedMoversPaired(back, score) => higher.score == score && came_down(back),
            Self::UnmarkedOpponents(back, score) => higher.score == score && !goes_up_again(back),
            Self::NextPairs | Self::NextMoversPaired(_) | Self::ByeHasPlayed => false,
        })
    }
}
