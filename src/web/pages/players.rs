//! The register of players.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use super::forms::{PlayerForm, Posted, Questions, RollForm};
use super::imports;
use crate::app::imports::Target;
use crate::app::{App, Field, Identity, Organiser, PlayerOrder, Result, Search};
use crate::text::names::likeness;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Gender, Player};
use crate::web::notice::Notice;
use crate::web::view::word;
use crate::web::visit::Visit;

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
