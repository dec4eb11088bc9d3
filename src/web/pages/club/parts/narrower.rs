//! The fields that narrow a list of players.

use askama::Template;
use serde::{Deserialize, Serialize};

use crate::app::club::narrowing::{Narrowing, Selection};
use crate::text::names::compare;
use crate::text::{Language, t};
use crate::tournament::{ClubId, PlayerDetails, PlayerRecord};
use crate::web::pages::shared::forms::blank_as_none;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct NarrowingQuery {
    #[serde(deserialize_with = "blank_as_none")]
    pub club: Option<ClubId>,
    #[serde(deserialize_with = "blank_as_none")]
    school: Option<String>,
    #[serde(deserialize_with = "blank_as_none")]
    class: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    active: bool,
}

impl From<NarrowingQuery> for Narrowing {
    fn from(NarrowingQuery { club, school, class, active }: NarrowingQuery) -> Self {
        Self { club, school, class, is_for_the_active: active }
    }
}

/// It goes inside a form that asks for its page again.
#[derive(Template)]
#[template(path = "club/parts/narrower.html")]
pub struct Narrower {
    l: Language,
    pub selection: Selection,
    schools: Vec<String>,
    classes: Vec<String>,
    /// The page is one club's, so there is no other to choose.
    pub is_club_fixed: bool,
}

impl Narrower {
    /// Offers the schools and classes of the `players` whom the list would have without it.
    pub fn new<'a>(l: Language, selection: Selection, players: impl IntoIterator<Item = &'a PlayerRecord>) -> Self {
        let players: Vec<&PlayerDetails> = players.into_iter().map(|player| &player.details).collect();
        let choices = |chosen: &Option<String>, of: fn(&PlayerDetails) -> &Option<String>| {
            let mut choices: Vec<String> =
                players.iter().flat_map(|player| of(player)).chain(chosen).cloned().collect();
            choices.sort_unstable();
            choices.dedup();
            choices.sort_by(|a, b| compare(a, b));
            choices
        };
        let schools = choices(&selection.narrowing.school, |player| &player.school);
        let classes = choices(&selection.narrowing.class, |player| &player.class);
        Self { l, selection, schools, classes, is_club_fixed: false }
    }

    pub fn is_narrowed(&self) -> bool {
        !self.conditions().is_empty()
    }

    /// Says whom the list is narrowed to, a condition at a time.
    pub fn conditions(&self) -> Vec<String> {
        let Narrowing { school, class, is_for_the_active, .. } = &self.selection.narrowing;
        let club = self.selection.club().filter(|_| !self.is_club_fixed).map(|club| club.name.clone());
        let active = is_for_the_active.then(|| self.active_since());
        [club, school.clone(), class.clone(), active].into_iter().flatten().collect()
    }

    /// Returns the `name` of a list with whom it is narrowed to, for its heading on paper.
    pub fn title(&self, name: String) -> String {
        [vec![name], self.conditions()].concat().join(" · ")
    }

    /// Says why the list is empty, which has these `usual` words unless it is narrowed.
    pub fn if_empty(&self, usual: String) -> String {
        if self.is_narrowed() { t!(self.l, "prizes-none") } else { usual }
    }

    /// Returns what a query needs at its end to keep this narrowing.
    pub fn query(&self) -> String {
        let Narrowing { club, school, class, is_for_the_active } = self.selection.narrowing.clone();
        let query = serde_html_form::to_string(NarrowingQuery { club, school, class, active: is_for_the_active });
        query.ok().filter(|query| !query.is_empty()).map(|query| format!("&{query}")).unwrap_or_default()
    }

    fn active_since(&self) -> String {
        t!(self.l, "narrow-active", date = self.l.date(self.selection.season_start))
    }
}
