//! A club ladder without a database.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::referee::{Decision, Reason, Ruling, Side};
use crate::tournament::{Entrant, EntryId, Format, Match, MatchId, Pairing, Schedule, Slot};

/// A club ladder in memory, to which each member comes three times in four.
pub struct Ladder {
    members: Vec<Entrant>,
    schedule: Schedule,
    dice: Xoshiro256PlusPlus,
}

impl Ladder {
    #[must_use]
    pub fn new(members: i64, seed: u64) -> Self {
        Self {
            members: (1..=members).map(EntryId).map(Entrant::unknown).collect(),
            schedule: Schedule::default(),
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Pairs a round from all the rounds so far, gives it results, and ranks all the rounds again. It returns the
    /// leader's score.
    pub fn play_round(&mut self) -> f64 {
        let format = Format::for_a_club();
        let present: Vec<EntryId> =
            self.members.iter().map(|each| each.id).filter(|_| self.dice.random_ratio(3, 4)).collect();
        let ladder = format.ladder(&self.members, &self.schedule);
        let pairings = ladder.map(|ladder| ladder.pair_round(&present, &self.schedule, None)).unwrap_or_default();
        let played = pairings.into_iter().map(|pairing: Pairing| {
            let winner = Some(if self.dice.random() { Side::Light } else { Side::Dark });
            let ruling = Ruling::Decided(Decision { winner, reason: Reason::Reported, verified: false });
            let is_game = pairing.slots.dark != Slot::Empty;
            Match::new(MatchId(pairing.number.into()), 0, pairing, is_game.then_some(ruling))
        });
        self.schedule = self.schedule.with_matches(self.schedule.matches().iter().copied().chain(played).collect());
        format.group_standings(&self.members, &self.schedule)[0][0].points.to_f64()
    }
}
