//! One school's list: its teacher, where each pupil plays, and their parents' consent.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::answers::{is_doubled, is_misplaced};
use crate::app::events::event;
use crate::app::events::schools::lists::{self, Amendment, Move};
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, Error, EventView, Field, Organiser, Result, TournamentView};
use crate::files::roster::class;
use crate::text::phrases::Named;
use crate::text::{entries, t};
use crate::tournament::categories::delegation::{Member, Roll, Status};
use crate::tournament::{EventId, Gender, PlayerDetails, PlayerId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::events::parts::school_link::{SchoolQuery, for_school};
use crate::web::pages::shared::forms::{Posted, typed};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const RESERVE: &str = "reserve";
const TAKE_OUT: &str = "out";
const REMOVE: &str = "remove";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ListForm {
    school: String,
    teacher: Option<String>,
    /// The pupils are posted as three lists of the same order. A blank `to` leaves a pupil where they are.
    player: Vec<PlayerId>,
    to: Vec<String>,
    consent: Vec<String>,
    /// These three describe a pupil to add.
    name: String,
    class: String,
    gender: String,
}

impl ListForm {
    fn read(&self) -> Amendment {
        let read_move = |typed: &str| match typed {
            RESERVE => Some(Move::MakeReserve),
            TAKE_OUT => Some(Move::TakeOut),
            REMOVE => Some(Move::Remove),
            _ => typed.parse().ok().map(TournamentId).map(Move::Enter),
        };
        let players = || self.player.iter().copied();
        Amendment {
            school: self.school.clone(),
            teacher: self.teacher.clone().unwrap_or_default(),
            moves: players().zip(&self.to).filter_map(|(player, to)| Some((player, read_move(to)?))).collect(),
            consents: players().zip(self.consent.iter().map(|typed| typed.parse().ok())).collect(),
            newcomer: self.has_a_newcomer().then(|| PlayerDetails {
                name: self.name.clone(),
                class: Some(class::respell(&self.class)),
                gender: serde_plain::from_str(&self.gender).ok(),
                ..PlayerDetails::default()
            }),
        }
    }

    fn has_a_newcomer(&self) -> bool {
        !self.name.trim().is_empty() || !self.class.trim().is_empty()
    }

    /// Returns what was chosen for a pupil in one of the lists, where the form was refused.
    fn chosen<'a>(&self, list: &'a [String], pupil: &Member) -> Option<&'a String> {
        list.get(self.player.iter().position(|&player| player == pupil.player.id)?)
    }
}

#[derive(Template)]
#[template(path = "events/schools/list.html")]
struct ListPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    roll: Roll<'a>,
    form: &'a ListForm,
}

impl ListPage<'_> {
    const TAB: EventTab = EventTab::Schools;

    /// Lists where a pupil can be put: each choice's value, its words, and whether it is chosen.
    fn moves(&self, pupil: &Member) -> Vec<(String, String, bool)> {
        let l = self.context.l;
        let now = pupil.category.map(|category| category.tournament.setup.name.clone());
        let now = [Some(pupil.status.name(l)), now].into_iter().flatten().collect::<Vec<_>>().join(": ");
        let mut moves = vec![(String::new(), now)];
        if pupil.entrant.is_none() || pupil.category.is_some_and(|own| !own.schedule.is_drawn()) {
            let is_open =
                |each: &&TournamentView| !each.schedule.is_drawn() && each.entrant_of(pupil.player.id).is_err();
            let open = self.event.categories.iter().filter(is_open).map(|each| &each.tournament);
            moves.extend(open.map(|each| (each.id.to_string(), t!(l, "list-enter", category = each.setup.name))));
            moves.extend((pupil.status != Status::Reserve).then(|| (RESERVE.to_owned(), t!(l, "list-make-reserve"))));
            moves.extend((pupil.status != Status::TakenOut).then(|| (TAKE_OUT.to_owned(), t!(l, "list-take-out"))));
            moves.push((REMOVE.to_owned(), t!(l, "list-remove-pupil")));
        }
        let chosen = self.form.chosen(&self.form.to, pupil);
        moves.into_iter().map(|(value, words)| (value.clone(), words, chosen == Some(&value))).collect()
    }

    fn consents(&self, pupil: &Member) -> [(String, String, bool); 3] {
        let stored = typed(pupil.player.details.consent);
        let chosen = self.form.chosen(&self.form.consent, pupil).unwrap_or(&stored);
        [None, Some(true), Some(false)]
            .map(|each| (typed(each), entries::consent(self.context.l, each), typed(each) == *chosen))
    }
}

async fn page(app: &App, by: Organiser, context: &PageContext, id: EventId, form: &ListForm) -> Result<Response> {
    let event = &event::load(app, by, id).await?;
    let delegations = delegations(app, event.access.require()?).await?;
    let roll = rolls(event, &delegations).into_iter().find(|roll| !roll.school.is_empty() && roll.is_of(&form.school));
    context.show(&ListPage { context, event, roll: roll.ok_or(Error::NotFound)?, form })
}

pub async fn show(
    paths::EventSchool(id): paths::EventSchool,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(SchoolQuery { school }): Query<SchoolQuery>,
) -> Result<Response> {
    page(&app, by, &context, id, &ListForm { school, ..ListForm::default() }).await
}

pub async fn save(
    paths::EventSchool(id): paths::EventSchool,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(ListForm,)>,
) -> Result<Response> {
    match lists::amend(&app, &by, id, &form.read()).await {
        Ok(()) if form.has_a_newcomer() => Ok(Notice::Saved.at(for_school(paths::EventSchool(id), &form.school))),
        Ok(()) => Ok(Notice::Saved.at(paths::EventSchools(id))),
        Err(error) => page(&app, by, &context.failed(error)?, id, &form).await,
    }
}

pub async fn remove(
    paths::RemoveSchoolList(id): paths::RemoveSchoolList,
    State(app): State<App>,
    by: Organiser,
    Form(SchoolQuery { school }): Form<SchoolQuery>,
) -> Result<Response> {
    lists::remove(&app, &by, id, &school).await?;
    Ok(Notice::Gone.at(paths::EventSchools(id)))
}
