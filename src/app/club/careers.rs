//! What all the tournaments together say about the players: ratings and careers.

use std::collections::HashMap;

use crate::app::events::tournaments;
use crate::app::{App, Organiser, Result, TournamentView};
use crate::game::Variant;
use crate::referee::{BySide, Side};
use crate::tournament::ranking::rating::{Rating, Ratings};
use crate::tournament::{Match, PlayerId, PlayerRecord, Score, Standing};

/// Every tournament, the earliest first.
pub struct Club(Vec<TournamentView>);

/// One player's tournaments and decided matches, the earliest first.
pub struct Career<'a> {
    pub tournaments: Vec<(&'a TournamentView, Standing)>,
    pub meetings: Vec<Meeting<'a>>,
}

pub struct Meeting<'a> {
    pub state: &'a TournamentView,
    pub subject: &'a Match,
    pub opponent: &'a PlayerRecord,
    pub score: Score,
    /// A rated match has the gain, and the rating after it.
    pub rated: Option<(i32, i32)>,
}

impl Club {
    pub(in crate::app) fn new(tournaments: Vec<TournamentView>) -> Self {
        Self(tournaments)
    }

    /// Returns each match that has had its players and is not annulled, in playing order.
    fn matches(&self) -> impl Iterator<Item = (&TournamentView, &Match, BySide<&PlayerRecord>)> {
        self.0.iter().flat_map(|state| {
            let with_players =
                move |each| Some((state, each, Match::players(each)?.map(|entry| &state.entrant(entry).player)));
            let stands = |each: &&Match| {
                each.players().is_some_and(|pair| {
                    [pair.light, pair.dark].iter().all(|&entry| !state.entrant(entry).attendance.is_annulled())
                })
            };
            state.schedule.matches().iter().filter(stands).filter_map(with_players)
        })
    }

    pub fn ratings(&self, variant: Variant) -> Ratings {
        let mut ratings = Ratings::default();
        for (_, each, players) in self.matches().filter(|(state, ..)| state.variant() == variant) {
            ratings.rate(each, players.map(|player| player.id));
        }
        ratings
    }

    /// Lists the players of the `register` who have a rated match, the highest rated first.
    pub fn list<'a>(&self, variant: Variant, register: &'a [PlayerRecord]) -> Vec<(&'a PlayerRecord, Rating)> {
        let ratings = self.ratings(variant);
        let mut list: Vec<_> = register.iter().map(|player| (player, ratings.of(player.id))).collect();
        list.retain(|(_, rating)| rating.matches > 0);
        list.sort_by_key(|(_, rating)| -rating.value);
        list
    }

    pub fn career(&self, player: PlayerId) -> Career<'_> {
        let mut ratings = HashMap::<Variant, Ratings>::new();
        let mut meetings = Vec::new();
        for (state, subject, players) in self.matches() {
            let ratings = ratings.entry(state.variant()).or_default();
            let gains = ratings.rate(subject, players.map(|player| player.id));
            if let Some((side, scores)) =
                Side::BOTH.into_iter().find(|&side| players[side].id == player).zip(subject.scores())
            {
                let rated = gains.map(|gains| (gains[side], ratings.of(player).value));
                meetings.push(Meeting { state, subject, opponent: players[!side], score: scores[side], rated });
            }
        }
        let standing = |state: &TournamentView| {
            let entry = state.entrant_of(player).ok()?.id;
            state.standings().into_iter().find(|row| row.entry == entry)
        };
        Career { tournaments: self.0.iter().filter_map(|state| Some((state, standing(state)?))).collect(), meetings }
    }
}

pub async fn load(app: &App, by: &Organiser) -> Result<Club> {
    tournaments::load_all(app, *by).await.map(Club)
}
