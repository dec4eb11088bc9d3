//! The list on which the leader ticks who has come, with room for newcomers.

use std::collections::HashSet;

use askama::Template;
use serde::Deserialize;

use crate::app::{App, EntryList, Field, Organiser, Result, TournamentView};
use crate::files::roster::class;
use crate::text::namesakes::sort_by_name;
use crate::text::{Language, t};
use crate::tournament::{Entrant, PlayerDetails, PlayerId};
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};

const BLANK_ROWS: usize = 3;

/// The newcomers are posted as two lists of the same order.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewcomersForm {
    newcomer: Vec<String>,
    newcomer_class: Vec<String>,
}

impl NewcomersForm {
    fn typed(&self) -> impl Iterator<Item = (&str, &str)> {
        let classes = self.newcomer_class.iter().map(String::as_str).chain(std::iter::repeat(""));
        self.newcomer.iter().map(String::as_str).zip(classes).filter(|(name, _)| !name.trim().is_empty())
    }
}

/// What the list holds.
#[derive(Default)]
pub struct RollForm {
    pub ticks: EntryListForm,
    pub newcomers: NewcomersForm,
    /// These are the questions that its newcomers' names have raised.
    pub questions: Option<Questions>,
}

impl RollForm {
    pub fn of(ticked: Vec<PlayerId>) -> Self {
        Self { ticks: EntryListForm::of(ticked), ..Self::default() }
    }

    pub fn read(&self) -> EntryList {
        let details = |(name, typed): (&str, &str)| PlayerDetails {
            class: Some(class::respell(typed)),
            ..PlayerDetails::named(name)
        };
        let applicants = self.ticks.answered(self.newcomers.typed().map(details).collect());
        EntryList { applicants, registered: self.ticks.player.clone() }
    }
}

#[derive(Template)]
#[template(path = "club/parts/roll.html")]
pub struct Roll<'a> {
    l: Language,
    /// They are in the order of their names.
    members: Vec<&'a Entrant>,
    /// These members have a result in the round, so their ticks cannot be changed.
    pub fixed: HashSet<PlayerId>,
    form: RollForm,
    register: Register,
}

impl<'a> Roll<'a> {
    /// Lists those who are on the ladder and have not left it, and also any who have left and are `listed_anyway`.
    pub async fn load(
        app: &App,
        by: &Organiser,
        l: Language,
        state: &'a TournamentView,
        listed_anyway: &[PlayerId],
        form: RollForm,
    ) -> Result<Self> {
        let is_listed =
            |each: &&Entrant| each.attendance.departure.is_none() || listed_anyway.contains(&each.player.id);
        let mut members: Vec<&Entrant> = state.entrants().iter().filter(is_listed).collect();
        sort_by_name(&mut members);
        let barred = state.entrants().iter().filter(|entrant| !entrant.attendance.is_ranked());
        let left_out = members.iter().copied().chain(barred).map(|entrant| entrant.player.id).collect();
        let register = Register::without(app, by, l, &form.ticks, &left_out).await?;
        Ok(Self { l, members, fixed: HashSet::new(), form, register })
    }

    fn has_newcomers(&self) -> bool {
        let is_member = |player: &PlayerId| self.members.iter().any(|member| member.player.id == *player);
        self.members.len() < 2
            || self.form.newcomers.typed().next().is_some()
            || !self.form.ticks.player.iter().all(is_member)
    }

    fn newcomer_rows(&self) -> Vec<(&str, &str)> {
        self.form.newcomers.typed().chain([("", ""); BLANK_ROWS]).collect()
    }
}
