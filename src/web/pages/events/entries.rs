//! Who plays in a tournament, their seeds, and the draw.

use std::collections::HashMap;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::{draws, entries, tournaments};
use crate::app::exchange::imports::Target;
use crate::app::play::match_record;
use crate::app::{App, Error, Field, Flaw, Organiser, Result, TournamentView, Turnout};
use crate::text::t;
use crate::tournament::{Entrant, MatchId, PlayerId, Seeding, Separation, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::exchange::imports;
use crate::web::pages::play::parts::standings::departure;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A seed box for each entrant, in two lists of the same order.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SeedForm {
    seeding: Seeding,
    entrant: Vec<PlayerId>,
    seed: Vec<String>,
    /// Those who have not checked in are drawn too.
    with_the_missing: bool,
}

impl SeedForm {
    fn typed(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.entrant.iter().copied().zip(self.seed.iter().map(|seed| seed.trim()))
    }

    fn by_hand(&self) -> Result<HashMap<PlayerId, u32>> {
        let unreadable = |_| Field::Seed.flaw(Flaw::OutOfRange { least: 1, most: self.entrant.len() });
        self.typed()
            .filter(|(_, seed)| !seed.is_empty())
            .map(|(player, seed)| Ok((player, seed.parse().map_err(unreadable)?)))
            .collect()
    }
}

/// What the page's forms held when one of them failed.
#[derive(Default)]
struct Typed {
    entry_list: EntryListForm,
    seeds: SeedForm,
}

#[derive(Template)]
#[template(path = "events/entries.html")]
struct EntriesPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    entry_list: &'a EntryListForm,
    seeding: Seeding,
    typed_seeds: HashMap<PlayerId, &'a str>,
    /// The register is offered only while players can be added.
    register: Option<Register>,
    questions: Option<Questions>,
    /// These matches have an undone result, which a new draw would lose.
    undone: Vec<MatchId>,
}

impl EntriesPage<'_> {
    const TAB: Tab = Tab::Entries;

    /// Names the players of each group that may not meet in the next round.
    fn kept_apart(&self) -> Vec<String> {
        let entrants = self.state.entrants();
        let separations = entrants.iter().map(|entrant| &entrant.separations[..]);
        let names = |group: Vec<usize>| {
            group.into_iter().map(|index| entrants[index].player.details.name.as_str()).collect::<Vec<_>>().join(", ")
        };
        Separation::groups(separations, self.state.schedule.last_round() + 1).into_iter().map(names).collect()
    }

    fn seed(&self, of: &Entrant) -> String {
        let typed = self.typed_seeds.get(&of.player.id).map(|&seed| seed.to_owned());
        typed.or(of.seed.map(|seed| seed.to_string())).unwrap_or_default()
    }
}

async fn page(
    app: &App,
    context: PageContext,
    id: TournamentId,
    typed: Typed,
    error: Option<Error>,
) -> Result<Response> {
    let questions = error.as_ref().and_then(|error| Questions::raised_by(context.l, error));
    let context = match error {
        Some(error) => context.failed(error)?,
        None => context,
    };
    let state = tournaments::load(app, context.viewer, id).await?;
    let takes_entries = !state.schedule.is_drawn() || state.tournament.takes_evenings();
    let register = match context.viewer.organiser().filter(|_| takes_entries) {
        Some(by) => Some(Register::load(app, &by, context.l, &typed.entry_list, state.entrants()).await?),
        None => None,
    };
    let undone = match state.access().duty().filter(|_| !state.schedule.has_results()) {
        Some(duty) => match_record::undone(app, duty, &state).await?,
        None => Vec::new(),
    };
    let entry_list = &typed.entry_list;
    let seeding = typed.seeds.seeding;
    let typed_seeds = typed.seeds.typed().collect();
    context.show(&EntriesPage {
        context: &context,
        state: &state,
        entry_list,
        seeding,
        typed_seeds,
        register,
        questions,
        undone,
    })
}

pub async fn show(
    paths::Entries(id): paths::Entries,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    page(&app, context, id, Typed::default(), None).await
}

pub async fn add(
    paths::Entries(id): paths::Entries,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((entry_list,)): Posted<(EntryListForm,)>,
) -> Result<Response> {
    let (wanted, needs_preview) = entry_list.read().await?;
    let entered = async {
        if wanted.is_empty() && !needs_preview {
            return Err(Field::Names.flaw(Flaw::Missing));
        }
        if needs_preview {
            return imports::preview_of(&app, &by, Target::Entries(id, wanted.registered), entry_list.names.clone())
                .await;
        }
        entries::enter(&app, &by, id, &wanted).await?;
        Ok(Notice::Added.at(paths::Entries(id)))
    };
    match entered.await {
        Ok(next) => Ok(next),
        Err(error) => page(&app, context, id, Typed { entry_list, ..Typed::default() }, Some(error)).await,
    }
}

pub async fn remove(
    paths::RemoveEntry(id, player): paths::RemoveEntry,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    entries::remove(&app, &by, id, player).await?;
    Ok(Notice::Removed.at(paths::Entries(id)))
}

pub async fn draw(
    paths::Draw(id): paths::Draw,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((seeds,)): Posted<(SeedForm,)>,
) -> Result<Response> {
    let turnout = if seeds.with_the_missing { Turnout::Expected } else { Turnout::CheckedIn };
    match async { draws::draw(&app, &by, id, turnout, seeds.seeding, &seeds.by_hand()?).await }.await {
        Ok(()) => Ok(redirect(paths::Tournament(id))),
        Err(error) => page(&app, context, id, Typed { seeds, ..Typed::default() }, Some(error)).await,
    }
}

pub async fn redraw(paths::Redraw(id): paths::Redraw, State(app): State<App>, by: Organiser) -> Result<Response> {
    draws::redraw(&app, &by, id).await?;
    Ok(Notice::Redrawn.at(paths::Tournament(id)))
}

pub async fn take_back_draw(
    paths::TakeBackDraw(id): paths::TakeBackDraw,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    draws::take_back(&app, &by, id).await?;
    Ok(redirect(paths::Entries(id)))
}
