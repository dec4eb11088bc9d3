//! From a roster to an event's categories, on one page that shows them before anything is stored.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::RECENT;
use super::parts::estimate;
use super::parts::event_form::EventForm;
use super::parts::setup_form::{FormatChoice, SetupForm};
use crate::app::events::event;
use crate::app::exchange::imports::{ImportId, Target, players_of};
use crate::app::players::register;
use crate::app::{App, Applicant, Error, EventView, Field, Flaw, Organiser, Result, Search};
use crate::game::Variant;
use crate::text::entries::gender_group;
use crate::text::names::tidy;
use crate::text::{Language, formats, t};
use crate::tournament::categories::Category;
use crate::tournament::categories::split::{self, Band, Common, NamedBand, Planned, SplitBy};
use crate::tournament::seating::TableDemand;
use crate::tournament::{EventId, PlayerDetails, PlayerId, TournamentState};
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::exchange::imports;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "one for each checkbox")]
pub struct SplitForm {
    /// The event that the categories are for, unless it is new.
    within: Option<EventId>,
    by_grade: bool,
    by_gender: bool,
    variant: Variant,
    schools_apart: bool,
    /// The bands as they were last shown, in three lists of the same order. A blank format is the suggested one.
    key: Vec<String>,
    category: Vec<String>,
    category_format: Vec<String>,
    create: bool,
}

struct Plan {
    applicants: Vec<Applicant>,
    bands: Vec<NamedBand>,
    categories: Vec<Planned>,
}

impl Plan {
    fn demands(&self) -> Vec<TableDemand> {
        self.categories.iter().map(|planned| TableDemand::of(&planned.category.setup, planned.players)).collect()
    }

    fn names(&self, of: &Band) -> String {
        let players = of.members.iter().map(|&index| &self.applicants[index].details);
        players.map(PlayerDetails::particulars).collect::<Vec<_>>().join(", ")
    }
}

/// Says who is in a band. This is its first name, and the key by which the form knows it again.
fn label(l: Language, band: &Band) -> String {
    let grade = match band.grade {
        Common::Any => None,
        Common::Unknown => Some(t!(l, "split-no-grade")),
        Common::Is(grade) => Some(t!(l, "split-grade", grade = grade)),
    };
    let gender = match band.gender {
        Common::Any => None,
        Common::Unknown => Some(t!(l, "split-no-gender")),
        Common::Is(gender) => Some(gender_group(l, gender)),
    };
    grade.into_iter().chain(gender).reduce(|a, b| format!("{a} · {b}")).unwrap_or_else(|| t!(l, "split-open"))
}

impl SplitForm {
    /// Gives the band the name and the format that were chosen for it when it was last shown.
    fn named(&self, l: Language, band: Band) -> NamedBand {
        let label = label(l, &band);
        let shown = self.key.iter().position(|shown| *shown == label);
        let name = shown.and_then(|index| self.category.get(index)).map(|name| tidy(name));
        let choice = shown.and_then(|index| serde_plain::from_str(self.category_format.get(index)?).ok());
        NamedBand {
            band,
            name: name.filter(|name| !name.is_empty()).unwrap_or(label),
            format: choice.map(FormatChoice::format),
        }
    }

    fn plan(&self, l: Language, applicants: Vec<Applicant>, within: Option<&EventView>) -> Result<Plan> {
        let by = SplitBy { grade: self.by_grade, gender: self.by_gender };
        let bands = split::bands(applicants.iter().map(|applicant| &applicant.details), by);
        let bands: Vec<NamedBand> = bands.into_iter().map(|band| self.named(l, band)).collect();
        let held: Vec<&TournamentState> =
            within.iter().flat_map(|event| &event.categories).map(|held| &**held).collect();
        let template =
            SetupForm { variant: self.variant, schools_apart: self.schools_apart, ..SetupForm::blank() }.read(l)?;
        Ok(Plan { applicants, categories: split::plan(&bands, &held, &template), bands })
    }
}

#[derive(Template)]
#[template(path = "events/split.html")]
struct SplitPage<'a> {
    context: &'a PageContext,
    within: Option<EventView>,
    form: EventForm,
    split: SplitForm,
    entry_list: EntryListForm,
    register: Register,
    plan: Option<Plan>,
    questions: Option<Questions>,
    /// After an import, these events have categories without players.
    waiting: Vec<EventView>,
    start: Start,
}

/// What becomes of one band.
enum Fate {
    /// This holds the category's own format, how that goes or why it cannot, and whether the format can be chosen here.
    Plays { format: String, outlook: std::result::Result<String, String>, is_new: bool },
    /// It has the name of a band above it.
    Joins,
}

impl SplitPage<'_> {
    fn fate(&self, plan: &Plan, band: &Band) -> Fate {
        let l = self.context.l;
        let own = plan.categories.iter().find(|planned| planned.category.members.first() == band.members.first());
        let Some(&Planned { category: Category { ref setup, .. }, players, is_new }) = own else { return Fate::Joins };
        let outlook = match setup.format.check(players) {
            _ if players < 2 => Err(t!(l, "split-alone")),
            Err(error) => Err(messages::error(l, &Error::Draw(error), None)),
            Ok(()) => Ok(estimate::of_tournament(l, &TableDemand::of(setup, players), None)),
        };
        Fate::Plays { format: formats::plan(l, setup), outlook, is_new }
    }

    /// Returns the page that takes a file into this event.
    fn file_page(&self) -> String {
        match &self.within {
            Some(event) if event.takes_entries() => paths::EventSchools(event.id).to_string(),
            Some(event) => format!("{}?within={}", paths::UploadToCategories, event.id),
            None => paths::UploadToCategories.to_string(),
        }
    }

    fn estimate(&self, plan: &Plan) -> String {
        let tables = self.within.as_ref().map_or(self.form.tables.trim().parse().ok(), |event| event.tables);
        estimate::of_day(self.context.l, &plan.demands(), tables.filter(|&tables| tables > 0))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Start {
    within: Option<EventId>,
    /// The whole register is ticked.
    everyone: bool,
    /// The players of this import are ticked.
    import: Option<ImportId>,
}

async fn load_event(app: &App, by: Organiser, id: Option<EventId>) -> Result<Option<EventView>> {
    Ok(if let Some(id) = id { Some(event::load(app, by, id).await?) } else { None })
}

/// Lists the register without the players who are in the event already.
async fn register(
    app: &App,
    by: Organiser,
    l: Language,
    entry_list: &EntryListForm,
    within: Option<&EventView>,
) -> Result<Register> {
    let entered =
        within.iter().flat_map(|event| &event.categories).flat_map(|category| category.entrants().iter().cloned());
    Register::load(app, &by, l, entry_list, &entered.collect::<Vec<_>>()).await
}

fn ticked(register: &Register, ids: &[PlayerId]) -> Vec<Applicant> {
    let ids: HashSet<&PlayerId> = ids.iter().collect();
    register.players().iter().filter(|player| ids.contains(&player.id)).cloned().map(Applicant::known).collect()
}

pub async fn form(
    _: paths::NewEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(start): Query<Start>,
) -> Result<Response> {
    let within = load_event(&app, by, start.within).await?;
    let mut entry_list = EntryListForm::default();
    if start.everyone {
        entry_list.player =
            register::search(&app, &by, &Search::default()).await?.iter().map(|player| player.id).collect();
    }
    if let Some(import) = start.import {
        entry_list.player = players_of(&app, &by, import).await?;
    }
    let has_a_list = !entry_list.player.is_empty();
    let mut waiting = event::latest(&app, by, if has_a_list && within.is_none() { RECENT } else { 0 }).await?;
    waiting.retain(|event| event.categories.iter().any(|category| category.entrants().is_empty()));
    let register = register(&app, by, context.l, &entry_list, within.as_ref()).await?;
    let split = SplitForm { within: start.within, by_grade: true, ..SplitForm::default() };
    let imported = if start.import.is_some() { ticked(&register, &entry_list.player) } else { Vec::new() };
    let plan = Some(split.plan(context.l, imported, within.as_ref())?).filter(|plan| !plan.applicants.is_empty());
    context.show(&SplitPage {
        context: &context,
        within,
        form: EventForm::blank(),
        split,
        entry_list,
        register,
        plan,
        questions: None,
        waiting,
        start,
    })
}

pub async fn submit(
    _: paths::NewEvent,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form, split, entry_list)): Posted<(EventForm, SplitForm, EntryListForm)>,
) -> Result<Response> {
    let (wanted, needs_preview) = entry_list.read_cells().await?;
    if needs_preview {
        return imports::preview_of(&app, &by, Target::Categories(split.within), entry_list.names).await;
    }
    let within = load_event(&app, by, split.within).await?;
    let register = register(&app, by, context.l, &entry_list, within.as_ref()).await?;
    let known = ticked(&register, &wanted.registered);
    let plan = split.plan(context.l, wanted.applicants.into_iter().chain(known).collect(), within.as_ref())?;
    let is_as_shown = plan.bands.iter().map(|named| label(context.l, &named.band)).eq(split.key.iter().cloned());
    let mut questions = None;
    if plan.applicants.is_empty() {
        context = context.failed(Field::Names.flaw(Flaw::Missing))?;
    } else if split.create && is_as_shown {
        let categories: Vec<Category> = plan.categories.iter().map(|planned| planned.category.clone()).collect();
        match async { event::fill(&app, &by, &form.destination(split.within)?, &plan.applicants, &categories).await }
            .await
        {
            Ok(id) => return Ok(redirect(paths::Event(id))),
            Err(error) => (questions, context) = (Questions::raised_by(context.l, &error), context.failed(error)?),
        }
    }
    let plan = Some(plan).filter(|plan| !plan.applicants.is_empty());
    context.show(&SplitPage {
        context: &context,
        within,
        form,
        split,
        entry_list,
        register,
        plan,
        questions,
        waiting: Vec::new(),
        start: Start::default(),
    })
}
