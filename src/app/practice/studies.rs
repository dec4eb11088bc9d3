//! Work on every position of a game, which is done once and is too long for one request.
//!
//! Each request does a share, and the page asks again. So the work shows its progress, ends when nobody is waiting for
//! it, and lets an opponent's turn in between.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::searches::Searches;
use crate::app::Result;
use crate::engine::Played;
use crate::game::Position;

/// The games that were looked at longest ago are forgotten beyond so many positions, which is about 800 games.
/// All the games of one search for puzzles must fit, or it would never end.
const MOST_POSITIONS: u64 = 50_000;

/// What has been worked out, or how far that has got.
pub enum Studied<T> {
    Done(T),
    UnderWay { done: usize, of: usize },
}

impl<T> Studied<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Studied<U> {
        match self {
            Self::Done(found) => Studied::Done(convert(found)),
            Self::UnderWay { done, of } => Studied::UnderWay { done, of },
        }
    }
}

/// What has been found in each game's first positions. A game goes by its turns, so a corrected one is a new one.
pub(super) struct Studies<T>(Arc<Cache<Played, Arc<[T]>, Length>>);

#[derive(Clone)]
struct Length;

impl<T> Weighter<Played, Arc<[T]>> for Length {
    fn weight(&self, game: &Played, _: &Arc<[T]>) -> u64 {
        positions(game) as u64
    }
}

fn positions(game: &Played) -> usize {
    game.turns.len() + 1
}

impl<T> Default for Studies<T> {
    fn default() -> Self {
        // So low an estimate of the number of games leaves the cache in one piece, in which the longest game fits.
        Self(Arc::new(Cache::with_weighter(16, MOST_POSITIONS, Length)))
    }
}

impl<T: Clone + Send + Sync + 'static> Studies<T> {
    /// Goes on with these games for the time of one search, and returns what `look` finds in each of their positions.
    pub async fn advance(
        &self,
        searches: &Searches,
        games: Vec<Played>,
        look: fn(&Position) -> T,
    ) -> Result<Studied<Vec<Arc<[T]>>>> {
        let known = self.so_far(&games);
        if let Studied::Done(_) = known {
            return Ok(known);
        }
        let studies = Self(Arc::clone(&self.0));
        let work = move |must_stop: &dyn Fn() -> bool| {
            for game in games.iter().take_while(|_| !must_stop()) {
                let mut found = studies.0.get(game).unwrap_or_default().to_vec();
                found.extend(game.positions()[found.len()..].iter().take_while(|_| !must_stop()).map(look));
                studies.0.insert(game.clone(), found.into());
            }
            studies.so_far(&games)
        };
        searches.run(work).await
    }

    fn so_far(&self, games: &[Played]) -> Studied<Vec<Arc<[T]>>> {
        let found: Vec<Arc<[T]>> = games.iter().map(|game| self.0.get(game).unwrap_or_default()).collect();
        let done = found.iter().map(|each| each.len()).sum();
        let of = games.iter().map(positions).sum();
        if done == of { Studied::Done(found) } else { Studied::UnderWay { done, of } }
    }
}
