//! Finding puzzles in an event's or a club's games, and judging attempts at them.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::puzzle_id::GameId;
pub use super::puzzle_id::PuzzleId;
use super::reviews::Game;
use super::{Studied, admission};
use crate::app::club::clubs;
use crate::app::events::event;
use crate::app::play::match_record;
use crate::app::{App, Error, Result, TournamentView, Viewer, run_blocking};
use crate::engine::Goal;
use crate::engine::attempt::Attempt;
use crate::engine::puzzle::{self, Puzzle};
use crate::game::{Point, Rules, Variant};
use crate::referee::{Leg, Side};
use crate::store::matches::reports;
use crate::store::tournaments;
use crate::tournament::{ClubId, EventId, Match, Tournament, TournamentId};

/// A page and a worksheet have so many puzzles.
pub const IN_A_SET: usize = 6;
/// Puzzles come from so many of the latest games.
const LATEST_GAMES: u32 = 200;
/// Only so many of a game's first turns are searched, so that a list of absurd length costs no more than another.
const FIRST_TURNS: usize = 200;
/// The starter set comes from so many games in each variant.
const STARTER_GAMES: u8 = 14;

/// The starter set's games of Nine and of Twelve Men's Morris. Playing them all takes a few hundredths of a second.
static STARTERS: LazyLock<Vec<Candidate>> = LazyLock::new(|| {
    let games = |variant| (0..STARTER_GAMES).map(move |seed| starter(variant, seed));
    games(Variant::Nine).chain(games(Variant::Twelve)).collect()
});

/// Whose games the puzzles come from.
#[derive(Clone, Copy)]
pub enum Source {
    Starter(Variant),
    Event(EventId),
    Club(ClubId),
}

/// A puzzle with where it comes from.
#[derive(Clone)]
pub struct Found {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    /// The side that started its game.
    pub starter: Side,
    /// It has the names that visitors see, since a worksheet is handed round. The starter set has no matches.
    pub origin: Option<(TournamentView, Match)>,
}

pub struct Collection {
    /// The name of its event or club.
    pub name: Option<String>,
    /// They are in sets of [`IN_A_SET`], each from easy to hard, and the starter set fills up the last one. An event's
    /// earliest games come first, so that a result leaves the full sets as they were printed. A club comes back every
    /// week, and so its latest games come first.
    pub puzzles: Studied<Vec<Found>>,
}

#[derive(Clone)]
struct Candidate {
    id: GameId,
    game: Game,
    origin: Option<(TournamentView, Match)>,
}

/// Goes on looking for puzzles, of one `length` or of all, and returns them once all games have been searched.
pub async fn collect(app: &App, viewer: Viewer, source: Source, length: Option<u8>) -> Result<Collection> {
    let (name, variant, own) = match source {
        Source::Starter(variant) => (None, variant, Vec::new()),
        Source::Event(id) => {
            let event = event::load(app, viewer, id).await?;
            let held: Vec<_> = event.categories.iter().map(|each| each.tournament.clone()).collect();
            (Some(event.name().to_owned()), usual_variant(&held), latest_games(app, viewer, &held).await?)
        }
        Source::Club(id) => {
            let club = clubs::get(&mut *app.store.read().await?, viewer, id).await?;
            let held = tournaments::of_club(&mut *app.store.read().await?, id).await?;
            let games = latest_games(app, viewer, &held).await?;
            (Some(club.name), usual_variant(&held), games.into_iter().rev().collect())
        }
    };
    admission::require(app, viewer).await?;
    let mut puzzles = search(app, own, length).await?;
    if let Studied::Done(own) = &mut puzzles
        && (own.is_empty() || own.len() % IN_A_SET != 0)
    {
        let own = std::mem::take(own);
        let starters = starters(move |each| each.game.played.rules.variant == variant).await?;
        puzzles = search(app, starters, length).await?.map(|starters| filled_up(own, &starters));
    }
    Ok(Collection { name, puzzles: puzzles.map(graded) })
}

/// Judges the points that the solver of a puzzle has touched.
pub async fn attempt(app: &App, viewer: Viewer, id: PuzzleId, touches: Vec<Point>) -> Result<(Found, Attempt)> {
    let Candidate { game, origin, .. } = match id.game {
        GameId::Match(subject) => {
            let record = match_record::load(app, viewer, subject).await?;
            let game = Game::in_record(&record, Leg::Game).ok_or(Error::PuzzleGone)?;
            Candidate { id: id.game, game, origin: Some((record.state.for_visitors(), record.subject)) }
        }
        GameId::Starter(..) => starters(move |each| each.id == id.game).await?.pop().ok_or(Error::NotFound)?,
    };
    admission::require(app, viewer).await?;
    // A puzzle is so short a search that it is always seen through.
    let judge = move |_: &dyn Fn() -> bool| {
        let puzzle = Puzzle::in_position(game.played.positions().get(id.nth)?)?;
        let attempt = Attempt::new(&puzzle, &touches).ok()?;
        Some((Found { id, puzzle, starter: game.starter, origin }, attempt))
    };
    app.practice.searches.run(judge).await?.ok_or(Error::PuzzleGone)
}

fn usual_variant(held: &[Tournament]) -> Variant {
    held.first().map(|first| first.setup.settings.variant).unwrap_or_default()
}

async fn starters(is_wanted: impl Fn(&&Candidate) -> bool + Send + 'static) -> Result<Vec<Candidate>> {
    run_blocking(move || STARTERS.iter().filter(is_wanted).cloned().collect()).await
}

fn starter(variant: Variant, seed: u8) -> Candidate {
    let played = puzzle::starter_game(Rules::new(variant), seed.into());
    let game = Game { played, starter: Side::Light, is_doubtful: false };
    Candidate { id: GameId::Starter(variant, seed), game, origin: None }
}

async fn latest_games(app: &App, viewer: Viewer, held: &[Tournament]) -> Result<Vec<Candidate>> {
    let mut db = app.store.read().await?;
    let held: Vec<TournamentId> = held.iter().map(|each| each.id).collect();
    let latest = reports::latest_with_moves(&mut db, &held, LATEST_GAMES).await?;
    let ids: Vec<TournamentId> = held.into_iter().filter(|id| latest.iter().any(|(own, ..)| own == id)).collect();
    let states = app.cache.copy_of(&ids).states(&mut db, viewer, &ids).await?;
    let mut games = Vec::new();
    for (tournament, id, report) in latest.into_iter().rev() {
        let state = states.iter().find(|state| state.tournament.id == tournament);
        let Some((state, subject)) = state.and_then(|state| Some((state, *state.schedule.get(id)?))) else { continue };
        let judged = reports::get(&mut db, report).await?.judged;
        if let Some(mut game) =
            judged.and_then(|judged| Game::of(&subject, &judged, Leg::Game)).filter(|game| !game.is_doubtful)
        {
            game.played.turns.truncate(FIRST_TURNS);
            games.push(Candidate {
                id: GameId::Match(id),
                game,
                origin: Some((state.clone().for_visitors(), subject)),
            });
        }
    }
    Ok(games)
}

/// Finds the games' puzzles, in the order of the games.
async fn search(app: &App, games: Vec<Candidate>, length: Option<u8>) -> Result<Studied<Vec<Found>>> {
    let played = games.iter().map(|each| each.game.played.clone()).collect();
    let studied = app.practice.puzzles.advance(&app.practice.searches, played, Puzzle::in_position).await?;
    Ok(studied.map(|found| {
        let mut seen = HashSet::new();
        let mut all = Vec::new();
        for (Candidate { id, game, origin }, found) in games.iter().zip(&found) {
            for (nth, puzzle) in puzzle::pick(&game.played, found) {
                if length.is_none_or(|length| length == puzzle.length) && seen.insert(puzzle.position) {
                    let id = PuzzleId { game: *id, nth };
                    all.push(Found { id, puzzle: puzzle.clone(), starter: game.starter, origin: origin.clone() });
                }
            }
        }
        all
    }))
}

/// Makes whole sets. Each set is filled from another place among the `starters`, so that worksheets do not repeat.
fn filled_up(mut own: Vec<Found>, starters: &[Found]) -> Vec<Found> {
    let count = own.len();
    let missing = if count == 0 { starters.len() / IN_A_SET * IN_A_SET } else { IN_A_SET - count % IN_A_SET };
    own.extend(starters.iter().cycle().skip(count / IN_A_SET * IN_A_SET).take(missing).cloned());
    own
}

fn graded(mut puzzles: Vec<Found>) -> Vec<Found> {
    for set in puzzles.chunks_mut(IN_A_SET) {
        set.sort_by_key(|found| (found.puzzle.length, found.puzzle.goal == Goal::Win));
    }
    puzzles
}
