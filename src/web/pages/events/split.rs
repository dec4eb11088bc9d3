//! From a roster to an event's categories, on one page that shows them before anything is stored.

use std::collections::{BTreeMap, HashSet};

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::RECENT;
use super::parts::estimate;
use super::parts::event_form::EventForm;
use super::parts::setup_form::{FormatChoice, SetupForm};
use crate::app::events::event;
use crate::app::exchange::imports::Target;
use crate::app::players::register;
use crate::app::{App, Applicant, Category, Error, EventView, Field, Flaw, Organiser, Result, Search};
use crate::game::Variant;
use crate::text::names::tidy;
use crate::text::{Language, phrases, t};
use crate::tournament::seating::TableDemand;
use crate::tournament::{EventId, Format, Gender, PlayerDetails};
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
    /// The groups as they were last shown, in three lists of the same order. A blank format is the suggested one.
    key: Vec<String>,
    category: Vec<String>,
    category_format: Vec<String>,
    create: bool,
}

/// The players of one grade or gender. Groups that are given one name make one category.
struct Group {
    key: String,
    name: String,
    format: Option<FormatChoice>,
    members: Vec<usize>,
    /// Its players have no grade or gender on record.
    is_vague: bool,
}

/// Whether one is missing, the grade and the gender. Each is `None` where it does not split.
type Traits = (bool, Option<Option<u8>>, Option<Option<Gender>>);

struct Plan {
    applicants: Vec<Applicant>,
    groups: Vec<Group>,
    categories: Vec<Category>,
    /// One for each category, with those players that an event's category has already.
    fields: Vec<usize>,
}

impl SplitForm {
    fn groups(&self, l: Language, applicants: &[Applicant]) -> Vec<Group> {
        let mut members: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, Applicant { details, .. }) in applicants.iter().enumerate() {
            let (grade, gender) = (self.by_grade.then(|| details.grade()), self.by_gender.then_some(details.gender));
            members.entry((grade == Some(None) || gender == Some(None), grade, gender)).or_default().push(index);
        }
        let group = |((is_vague, grade, gender), members): (Traits, _)| {
            let grade = grade.map(|grade| {
                grade.map_or_else(|| t!(l, "split-no-grade"), |grade| t!(l, "split-grade", grade = grade))
            });
            let gender = gender.map(|gender| match gender {
                Some(Gender::Female) => t!(l, "split-girls"),
                Some(Gender::Male) => t!(l, "split-boys"),
                None => t!(l, "split-no-gender"),
            });
            let key = grade
                .into_iter()
                .chain(gender)
                .reduce(|a, b| format!("{a} · {b}"))
                .unwrap_or_else(|| t!(l, "split-open"));
            let shown = self.key.iter().position(|shown| *shown == key);
            let name =
                shown.and_then(|index| self.category.get(index)).map(|name| tidy(name)).filter(|name| !name.is_empty());
            let format = shown.and_then(|index| serde_plain::from_str(self.category_format.get(index)?).ok());
            Group { name: name.unwrap_or_else(|| key.clone()), key, format, members, is_vague }
        };
        members.into_iter().map(group).collect()
    }

    fn plan(&self, l: Language, applicants: Vec<Applicant>, within: Option<&EventView>) -> Result<Plan> {
        let (groups, mut names) = (self.groups(l, &applicants), HashSet::new());
        let (mut categories, mut fields) = (Vec::new(), Vec::new());
        for first in groups.iter().filter(|group| names.insert(&group.name)) {
            let joined = groups.iter().filter(|group| group.name == first.name);
            let members: Vec<usize> = joined.flat_map(|group| &group.members).copied().collect();
            let held =
                within.and_then(|event| event.categories.iter().find(|held| held.tournament.setup.name == first.name));
            let format = first.format.unwrap_or(FormatChoice::of(Format::suggested(members.len())));
            let new = SetupForm {
                name: first.name.clone(),
                format,
                variant: self.variant,
                schools_apart: self.schools_apart,
                ..SetupForm::blank()
            }
            .read(l)?;
            fields.push(members.len() + held.map_or(0, |held| held.entrants().len()));
            categories.push(Category { setup: held.map_or(new, |held| held.tournament.setup.clone()), members });
        }
        Ok(Plan { applicants, groups, categories, fields })
    }
}

impl Plan {
    fn demands(&self) -> Vec<TableDemand> {
        self.categories
            .iter()
            .zip(&self.fields)
            .map(|(category, &players)| TableDemand::of(&category.setup, players))
            .collect()
    }

    fn names(&self, of: &Group) -> String {
        let players = of.members.iter().map(|&index| &self.applicants[index].details);
        players.map(PlayerDetails::particulars).collect::<Vec<_>>().join(", ")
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
    /// After an import, the events that have categories without players.
    waiting: Vec<EventView>,
}

/// What becomes of one group.
enum Fate {
    /// Its own format, how that goes or why it cannot, and whether the format can be chosen here.
    Plays { format: String, outlook: std::result::Result<String, String>, is_new: bool },
    /// It has the name of a group above it.
    Joins,
}

impl SplitPage<'_> {
    fn fate(&self, plan: &Plan, group: &Group) -> Fate {
        let l = self.context.l;
        let own = plan
            .categories
            .iter()
            .zip(&plan.fields)
            .find(|(category, _)| category.members.first() == group.members.first());
        let Some((Category { setup, .. }, &players)) = own else { return Fate::Joins };
        let outlook = match setup.format.check(players) {
            _ if players < 2 => Err(t!(l, "split-alone")),
            Err(error) => Err(messages::error(l, &Error::Draw(error), None)),
            Ok(()) => Ok(estimate::of_tournament(l, &TableDemand::of(setup, players))),
        };
        let is_new =
            self.within.iter().flat_map(|event| &event.categories).all(|held| held.tournament.setup.name != group.name);
        Fate::Plays { format: phrases::plan(l, setup), outlook, is_new }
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
}

async fn load_event(app: &App, by: Organiser, id: Option<EventId>) -> Result<Option<EventView>> {
    Ok(if let Some(id) = id { Some(event::load(app, by, id).await?) } else { None })
}

/// The players who are in the event already are not offered.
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

pub async fn form(
    _: paths::NewEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(start): Query<Start>,
) -> Result<Response> {
    let (within, mut entry_list) = (load_event(&app, by, start.within).await?, EntryListForm::default());
    if start.everyone {
        entry_list.player =
            register::search(&app, &by, &Search::default()).await?.iter().map(|player| player.id).collect();
    }
    let (mut waiting, _) =
        event::page(&app, by, 0..if start.everyone && within.is_none() { RECENT } else { 0 }).await?;
    waiting.retain(|event| event.categories.iter().any(|category| category.entrants().is_empty()));
    let register = register(&app, by, context.l, &entry_list, within.as_ref()).await?;
    let split = SplitForm { within: start.within, by_grade: true, ..SplitForm::default() };
    context.show(&SplitPage {
        context: &context,
        within,
        form: EventForm::blank(),
        split,
        entry_list,
        register,
        plan: None,
        questions: None,
        waiting,
    })
}

pub async fn submit(
    _: paths::NewEvent,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form, split, entry_list)): Posted<(EventForm, SplitForm, EntryListForm)>,
) -> Result<Response> {
    let (wanted, needs_preview) = entry_list.read_cells();
    if needs_preview {
        return imports::preview_of(&app, &by, Target::Players(None), entry_list.names.into()).await;
    }
    let within = load_event(&app, by, split.within).await?;
    let register = register(&app, by, context.l, &entry_list, within.as_ref()).await?;
    let ticked: HashSet<_> = wanted.registered.into_iter().collect();
    let known = register.players().iter().filter(|player| ticked.contains(&player.id)).cloned().map(Applicant::known);
    let plan = split.plan(context.l, wanted.applicants.into_iter().chain(known).collect(), within.as_ref())?;
    let (is_as_shown, mut questions) = (plan.groups.iter().map(|group| &group.key).eq(&split.key), None);
    if plan.applicants.is_empty() {
        context = context.failed(Field::Names.flaw(Flaw::Missing))?;
    } else if split.create && is_as_shown {
        match async {
            event::fill(&app, &by, &form.destination(split.within)?, &plan.applicants, &plan.categories).await
        }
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
    })
}
