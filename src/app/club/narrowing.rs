//! Narrowing a list of players to a club, a school, a class, or those who have played this season.

use std::collections::HashSet;

use chrono::{Local, NaiveDate};

use super::clubs::{self, Club};
use super::seasons;
use crate::app::core::summaries;
use crate::app::{App, Error, Result, Viewer};
use crate::tournament::{ClubId, PlayerId, PlayerRecord};

/// What a list is narrowed to. A condition that is not given lets everyone in.
#[derive(Clone, Debug, Default)]
pub struct Narrowing {
    pub club: Option<ClubId>,
    pub school: Option<String>,
    pub class: Option<String>,
    pub is_for_the_active: bool,
}

/// Those whom a narrowing lets in.
pub struct Selection {
    pub narrowing: Narrowing,
    /// The viewer may choose among these.
    pub clubs: Vec<Club>,
    /// Whoever has played since this day is active.
    pub season_start: NaiveDate,
    active: Option<HashSet<PlayerId>>,
}

impl Selection {
    pub fn club(&self) -> Option<&Club> {
        self.clubs.iter().find(|club| Some(club.id) == self.narrowing.club)
    }

    pub fn admits(&self, PlayerRecord { id, details }: &PlayerRecord) -> bool {
        self.club().is_none_or(|club| club.members.contains(id))
            && self.narrowing.school.as_deref().is_none_or(|school| details.is_from(school))
            && (self.narrowing.class.is_none() || details.class == self.narrowing.class)
            && self.active.as_ref().is_none_or(|active| active.contains(id))
    }
}

pub async fn select(app: &App, viewer: impl Into<Viewer>, narrowing: Narrowing) -> Result<Selection> {
    let clubs = clubs::list(app, viewer).await?;
    if narrowing.club.is_some_and(|id| clubs.iter().all(|club| club.id != id)) {
        return Err(Error::NotFound);
    }
    let season_start = seasons::start(app, narrowing.club, Local::now().date_naive()).await?;
    let mut active = None;
    if narrowing.is_for_the_active {
        let all = summaries::all(app).await?;
        let last_games = all.iter().flat_map(|summary| &summary.last_played);
        active = Some(last_games.filter(|&(_, &last)| last >= season_start).map(|(&player, _)| player).collect());
    }
    Ok(Selection { narrowing, clubs, season_start, active })
}
