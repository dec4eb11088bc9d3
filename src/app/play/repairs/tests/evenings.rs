//! The steps of a club ladder, to which anyone may come and from which anyone may go.

use std::collections::{HashMap, HashSet};

use chrono::Days;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Day, pupil};
use crate::app::club::evenings::{AttendanceChange, RollCall};
use crate::app::{EntryList, Error, TournamentView};
use crate::store::tournaments;
use crate::tournament::{Closing, DrawError, Leaving, Match, PlayerId, Seeding};

/// Lists those who could come, also if they had left.
fn welcome(state: &TournamentView) -> Vec<PlayerId> {
    let welcome = state.entrants().iter().filter(|each| !each.is_erased && each.attendance.is_ranked());
    welcome.map(|each| each.player.id).collect()
}

fn in_round(state: &TournamentView, round: u32) -> HashSet<PlayerId> {
    state.schedule.players_of(round).into_iter().map(|entry| state.entrant(entry).player.id).collect()
}

impl Day {
    /// Pairs a round for some of the members and sees that each of them is in it, or ends the ladder.
    pub(super) async fn hold_evening(&mut self, state: &TournamentView) {
        let members = welcome(state);
        let round = state.schedule.last_round() + 1;
        if members.len() < 2 || round > 3 && self.dice.random_bool(0.3) {
            let closing = Closing { ends_at: None, is_closed: true };
            return tournaments::set_closing(&mut self.change, self.id, closing).await.unwrap();
        }
        let size = self.dice.random_range(2..=members.len());
        let registered = members.into_iter().sample(&mut self.dice, size);
        // Now and then an evening is entered after later ones.
        let day = if self.dice.random_bool(0.2) { self.dice.random_range(0..round) } else { round };
        let call = RollCall {
            present: EntryList { applicants: Vec::new(), registered },
            date: Some(state.tournament.setup.event.date + Days::new((day / 2).into())),
            seeding: Seeding::EntryOrder,
            seeds_by_hand: HashMap::new(),
        };
        self.change.pair_evening(self.id, &call).await.unwrap();
        let after = self.state().await;
        assert!(after.evenings().iter().filter_map(|evening| evening.date()).is_sorted_by(|a, b| a < b));
        assert_eq!(in_round(&after, after.schedule.current_round()), call.present.registered.into_iter().collect());
    }

    /// Lets some come to any round and some leave it, and sees that every pair stays of which both are still there.
    pub(super) async fn change_attendance(&mut self, state: &TournamentView) {
        let round = self.dice.random_range(1..=state.schedule.last_round());
        let were_there = in_round(state, round);
        let is_free = |player: &PlayerId| !state.is_fixed_in(round, state.entrant_of(*player).unwrap().id);
        let (there, away): (Vec<_>, Vec<_>) =
            welcome(state).into_iter().filter(is_free).partition(|player| were_there.contains(player));
        let [coming, going] = [(); 2].map(|()| self.dice.random_range(0..3));
        let gone = there.into_iter().sample(&mut self.dice, going);
        let newcomers = self.dice.random_bool(0.3).then(|| pupil(&mut self.dice));
        let come = EntryList {
            applicants: Vec::from_iter(newcomers),
            registered: away.into_iter().sample(&mut self.dice, coming),
        };
        let leaving = if self.dice.random() { Leaving::Absent } else { Leaving::SatOut };
        let wanted = AttendanceChange { come: come.clone(), gone: gone.clone(), leaving };
        self.sql("SAVEPOINT attempt").await;
        match self.change.change_attendance(self.id, round, &wanted).await {
            Err(Error::Draw(DrawError::TooFewPresent)) => return self.sql("ROLLBACK TO attempt").await,
            outcome => outcome.unwrap(),
        }
        let after = self.state().await;
        let are_there = in_round(&after, round);
        assert!(come.registered.iter().all(|player| are_there.contains(player)));
        assert!(gone.iter().all(|player| !are_there.contains(player)));
        for (each, players) in state.meetings() {
            if each.pairing.round == round && (gone.contains(&players.light.id) || gone.contains(&players.dark.id)) {
                continue;
            }
            assert_eq!(after.schedule.get(each.id).map(Match::seats), Some(each.seats()), "{players:?}");
        }
    }
}
