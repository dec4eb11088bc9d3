//! A tournament as one viewer may see it.
//!
//! Names are shortened as it is loaded, so that no page can forget to.

use std::ops::Deref;
use std::sync::Arc;

use super::entrant_names::EntrantNames;
use crate::app::{Access, Error, Result, Search};
use crate::referee::Ruling;
use crate::store::MatchNote;
use crate::tournament::{Entrant, Match, NextStep, PlayerId, Tournament, TournamentState, Visibility};

/// It dereferences to the [`TournamentState`], which has only what this viewer may read.
#[derive(Clone, Debug)]
pub struct TournamentView {
    state: TournamentState,
    names: Arc<EntrantNames>,
    access: Access,
}

impl Deref for TournamentView {
    type Target = TournamentState;

    fn deref(&self) -> &TournamentState {
        &self.state
    }
}

impl TournamentView {
    /// Wraps a tournament's state. The `names` are its entrants' whole names.
    pub(super) fn new(state: TournamentState, names: Arc<EntrantNames>, access: Access) -> Self {
        match access {
            Access::Official(_) => Self { state, names, access },
            Access::Public => {
                let names = names.for_visitors(state.tournament.visibility);
                Self { state: state.with_entrants(Arc::clone(&names.entrants)), names, access }
            }
        }
    }

    pub fn access(&self) -> Access {
        self.access
    }

    /// Returns what a visitor sees of it, whoever it was loaded for.
    #[must_use]
    pub fn for_visitors(self) -> Self {
        if self.access.is_official() { Self::new(self.state, self.names, Access::Public) } else { self }
    }

    /// Returns it with whole names, as far as the viewer has them and parents have not refused them to the public.
    #[must_use]
    pub fn with_public_full_names(self) -> Self {
        if !self.access.is_official() {
            return self;
        }
        let names = self.names.for_visitors(Visibility::FullNames);
        Self { state: self.state.with_entrants(Arc::clone(&names.entrants)), names, access: Access::Public }
    }

    /// Returns it as it stood after this round.
    #[must_use]
    pub fn after_round(self, round: u32) -> Self {
        Self { state: self.state.after_round(round), ..self }
    }

    pub fn into_tournament(self) -> Tournament {
        self.state.tournament
    }

    /// Changes one ruling in this copy alone, as [`TournamentState::rule`] does.
    pub(in crate::app) fn rule(&mut self, number: u32, ruling: Ruling) -> Vec<Match> {
        self.state.rule(number, ruling)
    }

    pub fn are_finished<'a>(categories: impl IntoIterator<Item = &'a Self>) -> bool {
        NextStep::are_finished(categories.into_iter().map(|category| category.next()))
    }

    pub fn find(&self, search: &Search) -> Vec<&Entrant> {
        self.names.find(search)
    }

    pub fn entrant_of(&self, player: PlayerId) -> Result<&Entrant> {
        self.entrants().iter().find(|entrant| entrant.player.id == player).ok_or(Error::UnknownPlayer(player))
    }

    /// Returns the match as the history names it, once it has both its players.
    pub(in crate::app) fn note(&self, of: &Match) -> Option<MatchNote> {
        let players = of.holders()?.map(|entry| self.entrant(entry).player.id);
        Some(MatchNote { id: of.id, round: of.pairing.round, players })
    }
}
