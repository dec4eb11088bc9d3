//! Who wins a trophy.

use crate::tournament::model::PlayerDetails;
use crate::tournament::ranking::teams::Trophy;
use crate::tournament::ranking::totals::Total;
use crate::tournament::state::{NextStep, TournamentState};

/// A trophy, with its teams as they stand.
pub struct Contest<'a> {
    pub trophy: &'a Trophy,
    /// These are those of its categories that the event still has.
    pub categories: Vec<&'a TournamentState>,
    pub ranking: Vec<Total<&'a PlayerDetails>>,
}

impl<'a> Contest<'a> {
    /// Ranks the teams for a trophy of the event that has `all` these categories.
    pub fn new(trophy: &'a Trophy, all: &[&'a TournamentState]) -> Self {
        let categories: Vec<&TournamentState> =
            all.iter().copied().filter(|category| trophy.categories.contains(&category.tournament.id)).collect();
        let played = categories.iter().filter(|category| category.schedule.has_results());
        let ranking = trophy.team.rank(played.flat_map(|category| category.worths(trophy.measure)), trophy.best);
        Self { trophy, categories, ranking }
    }

    pub fn is_decided(&self) -> bool {
        NextStep::are_finished(self.categories.iter().map(|category| category.next()))
    }

    /// Lists the teams that have one of its places, alone or shared.
    pub fn placed(&self) -> impl Iterator<Item = &Total<&'a PlayerDetails>> {
        self.ranking.iter().filter(|total| total.rank <= self.trophy.places)
    }

    pub fn name_of(&self, team: &Total<&PlayerDetails>) -> String {
        self.trophy.team.name_for(team.results[0].0)
    }
}
