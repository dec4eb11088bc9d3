//! One player's tournaments and matches.

use std::collections::HashMap;
use std::sync::Arc;

use crate::app::core::blocking::run_blocking;
use crate::app::core::summaries::LOADED_AT_ONCE;
use crate::app::events::listing;
use crate::app::{App, Organiser, Result, Summary, TournamentView};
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
        Career { tournaments: self.tournaments.iter().map(|(state, row)| (state, *row)).collect(), meetings }
    }
}

/// Loads the player's own tournaments, and leaves the cache as it is. The others count only through their summaries.
pub async fn load(app: &App, by: &Organiser, player: PlayerId) -> Result<Appearances> {
    let all = listing::tournaments(app, *by).await?;
    let own: Vec<TournamentId> =
        all.iter().filter(|each| each.players.contains(&player)).map(|each| each.tournament.id).collect();
    let mut states = Vec::new();
    for some in own.chunks(LOADED_AT_ONCE) {
        states.extend(app.cache.copy_of(some).states(&mut *app.store.read().await?, (*by).into(), some).await?);
    }
    let with_standing = move |state: TournamentView| {
        let entry = state.entrant_of(player).ok()?.id;
        let row = state.standings().into_iter().find(|row| row.entry == entry)?;
        Some((state, row))
    };
    run_blocking(move || Appearances {
        player,
        tournaments: states.into_iter().filter_map(with_standing).collect(),
        rated: rated_matches(&all, player),
    })
    .await
}

/// Follows the player's rating through all the `tournaments`.
fn rated_matches(tournaments: &[Arc<Summary>], player: PlayerId) -> HashMap<MatchId, (i32, i32)> {
    let mut by_variant = HashMap::<Variant, Ratings>::new();
    let mut own = HashMap::new();
    for summary in tournaments {
        let ratings = by_variant.entry(summary.tournament.setup.settings.variant).or_default();
        for &each in &summary.rated {
            let gains = ratings.rate(each);
            if let Some(side) = Side::BOTH.into_iter().find(|&side| each.players[side] == player) {
                own.insert(each.id, (gains[side], ratings.of(player).value));
            }
        }
    }
    own
}
