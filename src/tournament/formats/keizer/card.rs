//! One member's score, line by line.

use super::{Ladder, Share};
use crate::tournament::model::{EntryId, MatchId, Score};

/// One term of a score, which is a share of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// This is an index into the ladder's evenings. The member's own value belongs to none.
    pub evening: Option<usize>,
    pub credit: Credit,
    pub share: Share,
    pub value: u32,
}

/// What a line is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    OwnValue,
    /// A game has no result while that is taken back.
    Game {
        subject: MatchId,
        opponent: EntryId,
        result: Option<Score>,
    },
    Bye,
    SatOut,
    /// A member's evenings of absence count from 1.
    Absence {
        nth: u32,
    },
}

impl Line {
    pub fn points(&self) -> Score {
        self.share.of(self.value)
    }
}

impl Ladder {
    /// Returns the lines that add up to this member's score: their own value, and then each evening in its order.
    pub fn card(&self, entry: EntryId) -> Vec<Line> {
        let member = &self.members[self.number_of[&entry]];
        let own = |evening, credit, share| Line { evening, credit, share, value: member.value };
        let mut lines = vec![own(None, Credit::OwnValue, Share::Whole)];
        let mut absences = 0;
        for evening in 0..self.evenings.len() {
            let mut outings = member.outings.iter().filter(|outing| outing.evening as usize == evening).peekable();
            if outings.peek().is_none() {
                absences += 1;
                let share = if absences <= self.rules.absences { self.rules.absence } else { Share::Nothing };
                lines.push(own(Some(evening), Credit::Absence { nth: absences }, share));
            }
            lines.extend(outings.map(|outing| match outing.opponent.map(|opponent| &self.members[opponent]) {
                None if outing.is_sat_out => own(Some(evening), Credit::SatOut, Share::Nothing),
                None => own(Some(evening), Credit::Bye, self.rules.bye),
                Some(opponent) => Line {
                    evening: Some(evening),
                    credit: Credit::Game { subject: outing.subject, opponent: opponent.entry, result: outing.result },
                    share: outing.share(),
                    value: opponent.value,
                },
            }));
        }
        lines
    }

    /// Returns the place that has this value.
    pub fn place_worth(&self, value: u32) -> u32 {
        self.highest_value() + 1 - value
    }
}
