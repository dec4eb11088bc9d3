//! The register of players.

use std::collections::HashMap;

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::forms::{Posted, Questions, RollForm};
use super::imports;
use crate::app::imports::Target;
use crate::app::{App, Field, Identity, Organiser, PlayerOrder, Result, Search};
use crate::text::names::{likeness, tidy};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Gender, Player, PlayerDetails, PlayerId};
use crate::web::view::word;
use crate::web::visit::{Notice, Visit};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlayerForm {
    /// Absent where a list of names was posted instead.
    name: Option<String>,
    class: String,
    number: String,
    gender: String,
    school: String,
}

impl PlayerForm {
    fn of(details: PlayerDetails) -> Self {
        Self {
            name: Some(details.name),
            class: details.class.unwrap_or_default(),
            number: details.number.unwrap_or_default(),
            gender: details.gender.map(word).unwrap_or_default(),
            school: details.school.unwrap_or_default(),
        }
    }

    fn read(&self) -> PlayerDetails {
        PlayerDetails {
            name: tidy(self.name.as_deref().unwrap_or_default()),
            class: Some(tidy(&self.class)).filter(|class| !class.is_empty()),
            number: Some(tidy(&self.number)).filter(|number| !number.is_empty()),
            gender: serde_plain::from_str(&self.gender).ok(),
            school: Some(tidy(&self.school)).filter(|school| !school.is_empty()),
        }
    }
}

#[derive(Template)]
#[template(path = "pages/players.html")]
struct ListPage<'a> {
    visit: &'a Visit,
    search: &'a Search,
    /// Each with whether another has the same name.
    players: Vec<(Player, bool)>,
    form: PlayerForm,
    roll: RollForm,
    questions: Option<Questions>,
}

impl<'a> ListPage<'a> {
    async fn load(app: &App, by: &Organiser, visit: &'a Visit, search: &'a Search) -> Result<Self> {
        let found = app.players(by, search).await?;
        let names: Vec<String> = found.iter().map(|player| likeness(&player.details.name)).collect();
        let mut bearers: HashMap<&str, usize> = HashMap::new();
        for name in &names {
            *bearers.entry(name).or_default() += 1;
        }
        let players = found.into_iter().zip(names.iter().map(|name| bearers[name.as_str()] > 1)).collect();
        Ok(Self { visit, search, players, form: PlayerForm::default(), roll: RollForm::default(), questions: None })
    }
}

pub async fn list(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Query(search): Query<Search>,
) -> Result<Response> {
    visit.show(&ListPage::load(&app, &by, &visit, &search).await?)
}

pub async fn add(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Posted((form, roll)): Posted<(PlayerForm, RollForm)>,
) -> Result<Response> {
    let (pasted, needs_preview) = roll.read();
    if needs_preview {
        return imports::preview_of(&app, &by, Target::Players(None), roll.names.into()).await;
    }
    let applicants = if form.name.is_some() { roll.answered(vec![form.read()]) } else { pasted.applicants };
    let any_new = applicants.iter().any(|applicant| matches!(applicant.identity, None | Some(Identity::New)));
    let error = match app.register(&by, &applicants).await {
        Ok(_) if any_new => return Ok(Notice::Added.at("/players")),
        Ok(_) => return Ok(super::go("/players")),
        Err(error) => error,
    };
    let (questions, search) = (Questions::raised_by(visit.l, &error), Search::default());
    let visit = visit.failed(error)?;
    visit.show(&ListPage { form, roll, questions, ..ListPage::load(&app, &by, &visit, &search).await? })
}

#[derive(Template)]
#[template(path = "pages/player.html")]
struct EditPage<'a> {
    visit: &'a Visit,
    id: PlayerId,
    form: PlayerForm,
}

pub async fn edit_form(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<PlayerId>,
) -> Result<Response> {
    visit.show(&EditPage { visit: &visit, id, form: PlayerForm::of(app.player(&by, id).await?.details) })
}

pub async fn edit(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<PlayerId>,
    Form(form): Form<PlayerForm>,
) -> Result<Response> {
    let Err(error) = app.edit_player(&by, id, &form.read()).await else { return Ok(Notice::Saved.at("/players")) };
    let visit = visit.failed(error)?;
    visit.show(&EditPage { visit: &visit, id, form })
}

pub async fn remove(State(app): State<App>, by: Organiser, Path(id): Path<PlayerId>) -> Result<Response> {
    app.remove_player(&by, id).await?;
    Ok(Notice::Removed.at("/players"))
}
