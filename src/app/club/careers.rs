//! One player's tournaments and matches.

use std::collections::HashMap;
use std::sync::Arc;

use super::ratings;
use crate::app::core::blocking::run_blocking;
use crate::app::core::summaries::{self, LOADED_AT_ONCE};
use crate::app::{App, Result, Summary, TournamentView, Viewer};
use crate::game::Variant;
use crate::referee::Side;
use crate::tournament::ranking::rating::Ratings;
use crate::tournament::{Match, MatchId, PlayerId, PlayerRecord, Score, Standing, TournamentId};

/// What a player's career is read from.
pub struct Appearances {
    player: PlayerId,
    /// The tournaments that they were entered in, the earliest first, each with their row of its standings.
    tournaments: Vec<(TournamentView, Standing)>,
    /// Each rated match of theirs has the gain, and the rating after it.
    rated: HashMap<MatchId, (i32, i32)>,
    /// Each variant that they have a rating in has that rating after each match, also of events that the viewer may
    /// not see.
    pub ratings: Vec<(Variant, Vec<i32>)>,
}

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

impl Appearances {
    pub fn career(&self) -> Career<'_> {
        let mut meetings = Vec::new();
        for (state, _) in &self.tournaments {
            meetings.extend(state.meetings().filter_map(|(subject, players)| {
                let side = Side::BOTH.into_iter().find(|&side| players[side].id == self.player)?;
                let rated = self.rated.get(&subject.id).copied();
                Some(Meeting { state, subject, opponent: players[!side], score: subject.scores()?[side], rated })
            }));
        }
        meetings.sort_by_key(|meeting| meeting.state.date_of(meeting.subject));
        Career { tournaments: self.tournaments.iter().map(|(state, row)| (state, *row)).collect(), meetings }
    }
}

/// Loads those of the player's own tournaments that the viewer may see, and leaves the cache as it is. The others count
/// only through their summaries.
pub async fn load(app: &App, viewer: Viewer, player: PlayerId) -> Result<Appearances> {
    let all = summaries::all(app).await?;
    let own: Vec<TournamentId> =
        all.iter().filter(|each| each.players.contains(&player)).map(|each| each.tournament.id).collect();
    let mut states = Vec::new();
    for some in own.chunks(LOADED_AT_ONCE) {
        states.extend(app.cache.copy_of(some).states(&mut *app.store.read().await?, viewer, some).await?);
    }
    let with_standing = move |state: TournamentView| {
        let entry = state.entrant_of(player).ok()?.id;
        let row = state.standings().into_iter().find(|row| row.entry == entry)?;
        Some((state, row))
    };
    run_blocking(move || {
        let tournaments = states.into_iter().filter_map(with_standing).collect();
        let mut appearances = Appearances { player, tournaments, rated: HashMap::new(), ratings: Vec::new() };
        for variant in [Variant::Nine, Variant::Twelve] {
            appearances.follow_rating(&all, variant);
        }
        appearances
    })
    .await
}

impl Appearances {
    /// Follows the player's rating in one variant through all the `tournaments`.
    fn follow_rating(&mut self, tournaments: &[Arc<Summary>], variant: Variant) {
        let mut ratings = Ratings::default();
        let mut course = Vec::new();
        for &each in ratings::in_playing_order(tournaments, variant) {
            let gains = ratings.rate(each);
            if let Some(side) = Side::BOTH.into_iter().find(|&side| each.players[side] == self.player) {
                let after = ratings.of(self.player).value;
                self.rated.insert(each.id, (gains[side], after));
                course.push(after);
            }
        }
        self.ratings.extend((!course.is_empty()).then_some((variant, course)));
    }
}
