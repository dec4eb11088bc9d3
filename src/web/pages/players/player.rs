//! One player: their tournaments, matches and ratings, their details, and merging a second record into theirs.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::player_form::PlayerForm;
use super::parts::rating_chart::RatingChart;
use crate::app::club::careers;
use crate::app::players::schools::ListedSchool;
use crate::app::players::{merges, privacy, register, schools};
use crate::app::{App, Career, Field, Meeting, Merge, Organiser, Result, Search, TournamentView};
use crate::referee::Reason;
use crate::text::names::{compare, likeness};
use crate::text::namesakes::labels;
use crate::text::phrases::Named;
use crate::text::surnames::{initials, shorten};
use crate::text::{rounds, t};
use crate::tournament::{Gender, PlayerId, PlayerRecord, Score};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::http::security::local_or_home;
use crate::web::pages::play::parts::standings::rank;
use crate::web::pages::shared::forms::{Posted, Return};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// More records than this call for a closer search.
const MOST_OFFERED: usize = 20;

#[derive(Template)]
#[template(path = "players/player.html")]
struct PlayerPage<'a> {
    context: &'a PageContext,
    player: &'a PlayerRecord,
    career: Career<'a>,
    charts: Vec<RatingChart>,
    /// A refused form is shown again as it was typed.
    typed: Option<PlayerForm>,
    /// The page was reached from here, and saving returns there.
    next: &'a str,
    search: &'a Search,
    /// These other records may be this pupil's.
    doubles: Vec<PlayerRecord>,
    merged: Vec<PlayerRecord>,
    schools: Vec<ListedSchool>,
}

/// How a player has done against one opponent.
struct Record<'a> {
    opponent: &'a PlayerRecord,
    /// Wins, draws and losses.
    counts: [usize; 3],
}

impl PlayerPage<'_> {
    fn name_for_visitors(&self) -> String {
        let details = &self.player.details;
        let cut = if details.has_refused_consent() { initials } else { shorten };
        cut(&details.name, details.surname.as_deref())
    }

    /// Names each opponent, with namesakes told apart.
    fn opponents(&self) -> HashMap<PlayerId, String> {
        let met: BTreeMap<_, _> =
            self.career.meetings.iter().map(|each| (each.opponent.id, &each.opponent.details)).collect();
        met.keys().copied().zip(labels(&met.values().copied().collect::<Vec<_>>())).collect()
    }

    /// Returns the class and school that the pupil played a tournament under, where the register now has others.
    fn played_as(&self, state: &TournamentView) -> Option<String> {
        let then = &state.entrant_of(self.player.id).ok()?.player.details;
        (then.background() != self.player.details.background()).then(|| then.affiliation())
    }

    /// Lists the pupil's opponents, the most often met first. A match that was not played is no meeting.
    fn head_to_head(&self) -> Vec<Record<'_>> {
        let mut records: HashMap<PlayerId, Record> = HashMap::new();
        let was_played = |meeting: &&Meeting| !matches!(reason(meeting), Some(Reason::Forfeit | Reason::NoShow));
        for &Meeting { opponent, score, .. } in self.career.meetings.iter().filter(was_played) {
            let counts = &mut records.entry(opponent.id).or_insert(Record { opponent, counts: [0; 3] }).counts;
            counts[(Score::ONE.halves() - score.halves()) as usize] += 1;
        }
        let (mut records, met): (Vec<Record>, _) =
            (records.into_values().collect(), |of: &Record| of.counts.iter().sum::<usize>());
        records.sort_by(|a, b| {
            met(b).cmp(&met(a)).then_with(|| compare(&a.opponent.details.name, &b.opponent.details.name))
        });
        records
    }
}

fn reason(of: &Meeting) -> Option<Reason> {
    Some(of.subject.decision()?.reason).filter(|&reason| reason != Reason::Reported)
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: PlayerId,
    typed: Option<PlayerForm>,
    search: &Search,
    next: &str,
) -> Result<Response> {
    let player = &register::get(app, &by, id).await?;
    let appearances = careers::load(app, by.into(), id).await?;
    let mut doubles = register::search(app, &by, search).await?;
    let name = likeness(&player.details.name);
    doubles.retain(|other| other.id != id && (!search.q.trim().is_empty() || likeness(&other.details.name) == name));
    doubles.truncate(MOST_OFFERED);
    let merged = merges::merged_into(app, &by, id).await?;
    context.show(&PlayerPage {
        context,
        player,
        career: appearances.career(),
        charts: RatingChart::all(context.l, &appearances.ratings),
        typed,
        next,
        search,
        doubles,
        merged,
        schools: schools::list(app, &by).await?,
    })
}

pub async fn show(
    paths::Player(id): paths::Player,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Return { next }): Query<Return>,
    search: Search,
) -> Result<Response> {
    match merges::successor(&app, &by, id).await? {
        Some(kept) => Ok(redirect(paths::Player(kept))),
        None => page(&app, by, &context, id, None, &search, &next).await,
    }
}

pub async fn edit(
    paths::Player(id): paths::Player,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, Return { next })): Posted<(PlayerForm, Return)>,
) -> Result<Response> {
    let Err(error) = register::edit(&app, &by, id, &form.read()).await else {
        if form.was_refused && !form.refused {
            privacy::set_refusals(&app, &by, &[id], &[]).await?;
        }
        return Ok(Notice::Saved.at(way_back(&next)));
    };
    page(&app, by, &context.failed(error)?, id, Some(form), &Search::default(), &next).await
}

/// Returns the page that was left for this one, or else the register.
fn way_back(next: &str) -> String {
    if next.is_empty() { paths::Players.to_string() } else { local_or_home(next).to_string() }
}

pub async fn remove(
    paths::RemovePlayer(id): paths::RemovePlayer,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    register::remove(&app, &by, id).await?;
    Ok(Notice::Removed.at(paths::Players))
}

/// The record that gives way.
#[derive(Deserialize)]
pub struct Double {
    double: PlayerId,
}

#[derive(Template)]
#[template(path = "players/confirm_merge.html")]
struct MergePage<'a> {
    context: &'a PageContext,
    merge: Merge,
}

pub async fn plan_merge(
    paths::MergePlayer(id): paths::MergePlayer,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Double { double }): Query<Double>,
) -> Result<Response> {
    match merges::preview(&app, &by, double, id).await {
        Ok(merge) => context.show(&MergePage { context: &context, merge }),
        Err(error) => page(&app, by, &context.failed(error)?, id, None, &Search::default(), "").await,
    }
}

pub async fn merge(
    paths::MergePlayer(id): paths::MergePlayer,
    State(app): State<App>,
    by: Organiser,
    Form(Double { double }): Form<Double>,
) -> Result<Response> {
    merges::merge(&app, &by, double, id).await?;
    Ok(Notice::Saved.at(paths::Player(id)))
}

pub async fn undo_merge(
    paths::UnmergePlayer(id): paths::UnmergePlayer,
    State(app): State<App>,
    by: Organiser,
    Form(Double { double }): Form<Double>,
) -> Result<Response> {
    merges::undo(&app, &by, double).await?;
    Ok(Notice::Undone.at(paths::Player(id)))
}
