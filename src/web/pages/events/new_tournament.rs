//! From a pasted list to a draw, on one page.

use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::estimate;
use super::parts::lesson_form::{Decision, LessonForm};
use super::parts::setup_form::SetupForm;
use crate::app::club::clubs;
use crate::app::events::{event, listing, tournaments};
use crate::app::exchange::imports::{Draft, Target, await_file};
use crate::app::players::register;
use crate::app::{App, EntryList, Field, NewTournament, Organiser, Result, Search, Summary};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::Minutes;
use crate::text::phrases::Named;
use crate::text::{formats, t};
use crate::tournament::seating::TableDemand;
use crate::tournament::{ClubId, EventId, PlayerId, Seeding, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::imports;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::{Fields, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// The players of so many recent tournaments are offered.
const MOST_OFFERED: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DrawForm {
    seeding: Seeding,
    /// The event that it is a category of.
    within: Option<EventId>,
    /// The form begins with the players of this tournament.
    like: Option<TournamentId>,
    /// It is made for this club, whose members the form begins with.
    club: Option<ClubId>,
    draw_later: bool,
    from_file: bool,
    /// Nothing is created: the form is being filled in, and asks how long play would take.
    outlook_only: bool,
}

#[derive(Template)]
#[template(path = "events/new_tournament.html")]
struct NewPage<'a> {
    context: &'a PageContext,
    form: SetupForm,
    entry_list: EntryListForm,
    /// This counts the players that the form has so far.
    players: usize,
    draw: DrawForm,
    register: Register,
    lesson: LessonForm,
    questions: Option<Questions>,
    earlier: Vec<Arc<Summary>>,
}

/// The parts of the form.
type Typed = (SetupForm, EntryListForm, DrawForm, LessonForm);

/// How the tournament would go, as the form stands.
struct Outlook {
    estimate: String,
    /// A round robin is offered to a field that may run out of opponents.
    round_robin_offer: Option<String>,
}

impl NewPage<'_> {
    fn outlook(&self) -> Option<Outlook> {
        let l = self.context.l;
        let players = self.players;
        let setup = self.form.read(l).ok()?;
        let lesson = self.lesson.read(players).ok()?;
        // A plan says by itself how long it takes, and so does a tournament without rounds.
        if self.lesson.chosen(&setup, &lesson.plans(&setup)).is_some() || !setup.format.has_rounds() {
            return None;
        }
        let demand = Some(TableDemand::of(&setup, players)).filter(|demand| demand.tables() > 0)?;
        Some(Outlook {
            estimate: t!(l, "outlook", players = players, outlook = estimate::of_tournament(l, &demand, lesson.boards)),
            round_robin_offer: setup
                .format
                .may_run_out_of_opponents(players)
                .then(|| formats::round_robin_offer(l, players)),
        })
    }
}

pub async fn form(
    _: paths::NewTournament,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Query(draw): Query<DrawForm>,
) -> Result<Response> {
    let form = match draw.within {
        Some(event) => SetupForm::within(event::load(&app, by, event).await?.details),
        None => SetupForm::blank(),
    };
    let Some(like) = draw.like else {
        let members = match draw.club {
            Some(club) => clubs::load(&app, by, club).await?.club.members,
            None => Vec::new(),
        };
        return page(&app, by, &context, (form, EntryListForm::of(members), draw, LessonForm::default()), None).await;
    };
    let earlier = tournaments::load(&app, by, like).await?;
    let listed = register::search(&app, &by, &Search::default()).await?;
    let players: Vec<PlayerId> =
        listed.iter().map(|player| player.id).filter(|&player| earlier.entrant_of(player).is_ok()).collect();
    let name = &earlier.tournament.setup.name;
    context.notice = Some(t!(context.l, "same-players-ticked", count = players.len(), name = name));
    let form = SetupForm { variant: earlier.variant(), ..form };
    let draw = DrawForm { club: earlier.tournament.club, ..draw };
    let boards = earlier.tournament.hall.tables.filter(|_| draw.within.is_none());
    let lesson = LessonForm::of(boards, earlier.format().options().minutes);
    page(&app, by, &context, (form, EntryListForm::of(players), draw, lesson), None).await
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    (form, entry_list, draw, lesson): Typed,
    questions: Option<Questions>,
) -> Result<Response> {
    let register = Register::load(app, &by, context.l, &entry_list, &[]).await?;
    let players = entry_list.count().await?;
    let mut earlier = if players == 0 { listing::tournaments(app, by).await? } else { Vec::new() };
    let listed: HashSet<PlayerId> = register.players().iter().map(|player| player.id).collect();
    earlier
        .retain(|each| each.tournament.friendly.is_none() && each.players.iter().any(|player| listed.contains(player)));
    let earlier = earlier.into_iter().rev().take(MOST_OFFERED).collect();
    context.show(&NewPage { context, form, entry_list, players, draw, register, lesson, questions, earlier })
}

pub async fn create(
    _: paths::NewTournament,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, entry_list, draw, lesson, fields)): Posted<(SetupForm, EntryListForm, DrawForm, LessonForm, Fields)>,
) -> Result<Response> {
    if draw.outlook_only {
        return page(&app, by, &context, (form, entry_list, draw, lesson), None).await;
    }
    let created = async {
        let players = if lesson.is_blank() { 0 } else { entry_list.count().await? };
        let Decision { setup, tables, to_plan } = lesson.decide(context.l, &form, players)?;
        let ticked = EntryList { applicants: Vec::new(), registered: entry_list.player.clone() };
        let new = NewTournament { setup, event: draw.within, entry_list: ticked, tables, club: draw.club };
        let target = |tournament| {
            Target::NewTournament(Arc::new(Draft { tournament, to_plan, seeding: draw.seeding, form: fields }))
        };
        if draw.from_file {
            return Ok(redirect(paths::UploadFile(await_file(&app, &by, target(new), entry_list.names.clone())?)));
        }
        let (wanted, needs_preview) = entry_list.read().await?;
        if needs_preview {
            return imports::preview_of(&app, &by, target(new), entry_list.names.clone()).await;
        }
        let seeding = Some(draw.seeding).filter(|_| !wanted.is_empty() && !draw.draw_later);
        let new = NewTournament { entry_list: wanted, ..new };
        Ok(redirect(Tab::Matches.path(tournaments::create(&app, &by, &new, seeding).await?)))
    };
    let error = match created.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    let questions = Questions::raised_by(context.l, &error);
    page(&app, by, &context.failed(error)?, (form, entry_list, draw, lesson), questions).await
}
