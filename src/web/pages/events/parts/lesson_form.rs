//! The boards and minutes that a teacher has, and the plans that they allow.

use chrono::{Local, TimeDelta, Utc};
use serde::Deserialize;

use super::estimate::duration;
use super::setup_form::SetupForm;
use crate::app::{Error, Field, Result};
use crate::referee::Settings;
use crate::text::{Language, formats, t, time_of_day};
use crate::tournament::formats::{Options, Setting};
use crate::tournament::seating::plans::{Lesson, Plan, Promise};
use crate::tournament::{Format, Setup};
use crate::web::pages::shared::forms::{number, typed};
use crate::web::pages::shared::words::rules_query;

/// This choice is of whichever plan is first, since that may change while the form is filled in.
const BEST: &str = "best";
/// This choice is of no plan, and of the format below them.
const OWN: &str = "own";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LessonForm {
    pub boards: String,
    pub lesson_minutes: String,
    /// This is the word for a kind of plan, or one of those above. It is blank until plans have been shown.
    plan: String,
}

/// The plans for the boards and minutes that the form has.
pub struct Plans {
    pub offers: Vec<Offer>,
    pub is_own: bool,
    pub boards_lacking: usize,
    /// These are the rules as the query of a paper board.
    pub rules: String,
}

/// What the form comes to.
pub struct Decision {
    pub setup: Setup,
    pub tables: Option<u32>,
    /// The players are still to come from a file, and this lesson is planned for once they have.
    pub to_plan: Option<Lesson>,
}

/// A plan in plain words.
pub struct Offer {
    pub value: &'static str,
    pub is_chosen: bool,
    pub allows_draws: bool,
    pub headline: String,
    pub method: String,
    /// It says so if the clocks are shorter than the rule sheet's.
    pub caution: Option<String>,
}

impl LessonForm {
    pub fn of(boards: Option<u32>, minutes: Option<u32>) -> Self {
        Self { boards: typed(boards), lesson_minutes: typed(minutes), plan: String::new() }
    }

    pub fn read(&self, players: usize) -> Result<Lesson> {
        let within = |text: &str, field: Field, most: usize| -> Result<Option<u32>> {
            let count = number::<u32>(text, field)?;
            field.check_range(count.map(|count| count as usize), 1, most)?;
            Ok(count)
        };
        Ok(Lesson {
            players,
            boards: within(&self.boards, Field::Tables, Format::MOST_PLAYERS)?,
            minutes: within(&self.lesson_minutes, Field::Duration, Format::MOST_MINUTES as usize)?,
        })
    }

    pub fn is_blank(&self) -> bool {
        self.boards.trim().is_empty() && self.lesson_minutes.trim().is_empty()
    }

    /// Returns the plans for so many players, unless the form asks for none or cannot be read.
    pub fn plans(&self, l: Language, setup: &SetupForm, players: usize) -> Option<Plans> {
        let lesson = self.read(players).ok().filter(|_| !self.is_blank())?;
        let wanted = setup.read_for_plans(l).ok()?;
        Some(Plans {
            offers: self.offers(l, &wanted, &lesson.plans(&wanted)),
            is_own: self.is_own(&wanted),
            boards_lacking: lesson.boards_lacking(),
            rules: rules_query(&wanted.settings),
        })
    }

    /// Returns the set-up of the chosen plan for so many players, or else the organiser's own.
    pub fn decide(&self, l: Language, setup: &SetupForm, players: usize) -> Result<Decision> {
        let lesson = self.read(players)?;
        let wanted = setup.read_for_plans(l)?;
        let wants_plan = !self.is_blank() && !self.is_own(&wanted);
        let setup = match self.chosen(&wanted, &lesson.plans(&wanted)) {
            Some(plan) => plan.setup.clone(),
            None if wants_plan && players >= 2 && lesson.minutes.is_some() => return Err(Error::NoPlanFits),
            None => {
                // A format without rounds ends with the lesson, unless it has a length of its own.
                let own = setup.read(l)?;
                let options = own.format.options();
                let options = Options { minutes: options.minutes.or(lesson.minutes), ..options };
                Setup { format: own.format.with_options(options), ..own }
            }
        };
        Ok(Decision { setup, tables: lesson.boards, to_plan: (wants_plan && players < 2).then_some(lesson) })
    }

    /// Whether the format is the organiser's own choice. It is if it was made before any plan was shown.
    fn is_own(&self, wanted: &Setup) -> bool {
        self.plan == OWN || self.plan.is_empty() && !wanted.format.is_same_kind(Format::default())
    }

    /// Returns the chosen one of the `plans`, or the best if that is no longer among them.
    pub fn chosen<'a>(&self, wanted: &Setup, plans: &'a [Plan]) -> Option<&'a Plan> {
        let named = plans.iter().find(|plan| self.names(plan));
        named.or(plans.first()).filter(|_| !self.is_own(wanted))
    }

    fn names(&self, plan: &Plan) -> bool {
        self.plan == word_for(plan)
    }

    fn offers(&self, l: Language, wanted: &Setup, plans: &[Plan]) -> Vec<Offer> {
        let chosen = self.chosen(wanted, plans).map(|plan| plan.setup.format);
        let offer = |(index, plan): (usize, &Plan)| Offer {
            value: if index == 0 && !self.names(plan) { BEST } else { word_for(plan) },
            is_chosen: chosen == Some(plan.setup.format),
            allows_draws: plan.setup.format.has(Setting::Draws),
            headline: t!(l, "plan-headline", promise = promise(l, plan), end = end(l, plan)),
            method: format!("{}: {}", formats::plan(l, &plan.setup), formats::hint(l, plan.setup.format)),
            caution: caution(l, plan.setup.settings),
        };
        plans.iter().enumerate().map(offer).collect()
    }
}

/// Returns the word by which the form names a plan of this kind.
fn word_for(plan: &Plan) -> &'static str {
    match plan.promise {
        Promise::FreePlay { .. } => "free_play",
        Promise::Rounds { .. } => "rounds",
        Promise::Knockout { .. } => "knockout",
    }
}

fn promise(l: Language, plan: &Plan) -> String {
    let minutes = plan.setup.settings.game_minutes.get();
    match plan.promise {
        Promise::FreePlay { games: Some(games) } => t!(l, "plan-about", games = games, minutes = minutes),
        Promise::FreePlay { games: None } => t!(l, "plan-free", minutes = minutes),
        Promise::Rounds { games } => t!(l, "plan-rounds", games = games, minutes = minutes),
        Promise::Knockout { play_once } => t!(l, "plan-knockout", count = play_once),
    }
}

/// Says when it is over: by the clock for a tournament of today, and otherwise by its length.
fn end(l: Language, plan: &Plan) -> String {
    let Some(minutes) = plan.minutes else { return t!(l, "plan-open-ended") };
    if plan.setup.event.date != Local::now().date_naive() {
        return t!(l, "plan-takes", time = duration(l, minutes as usize));
    }
    // Rounds take as long as their games do, so their end is an estimate.
    let time = time_of_day(Utc::now() + TimeDelta::minutes(minutes.into()));
    if plan.setup.format.has_rounds() {
        t!(l, "plan-done-by-about", time = time)
    } else {
        t!(l, "plan-done-by", time = time)
    }
}

fn caution(l: Language, settings: Settings) -> Option<String> {
    let (game, usual) = (settings.game_minutes.get(), Settings::default().game_minutes.get());
    let turn = settings.turn_minutes.get();
    match settings.rematch_minutes.get() {
        _ if game >= usual => None,
        _ if settings.draws => Some(t!(l, "plan-shortens-game", game = game, usual = usual, turn = turn)),
        rematch => Some(t!(l, "plan-shortens", game = game, usual = usual, rematch = rematch, turn = turn)),
    }
}
