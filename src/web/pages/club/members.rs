//! The members of a club.

use std::collections::HashMap;

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::app::club::clubs::{self, Club, ClubView};
use crate::app::club::ladders;
use crate::app::exchange::imports::Target;
use crate::app::{App, Error, Field, Flaw, Organiser, Result};
use crate::text::{namesakes, t};
use crate::tournament::{ClubId, PlayerId, PlayerRecord, told_apart};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::exchange::imports;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::Posted;
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/members.html")]
struct MembersPage<'a> {
    context: &'a PageContext,
    club: &'a Club,
    members: Vec<(&'a PlayerRecord, String)>,
    entry_list: EntryListForm,
    /// Only the organiser is offered the register.
    register: Option<Register>,
    questions: Option<Questions>,
}

impl MembersPage<'_> {
    fn tab(&self) -> paths::Members {
        paths::Members(self.club.id)
    }
}

/// Gives each player their class and school, and the distinction of any who has one.
pub fn with_affiliations<'a>(
    players: &'a [PlayerRecord],
    distinctions: &HashMap<PlayerId, String>,
) -> Vec<(&'a PlayerRecord, String)> {
    let affiliation =
        |of: &PlayerRecord| told_apart(&of.details.affiliation(), distinctions.get(&of.id).map(String::as_str));
    players.iter().map(|player| (player, affiliation(player))).collect()
}

async fn page(
    app: &App,
    context: &PageContext,
    id: ClubId,
    entry_list: EntryListForm,
    questions: Option<Questions>,
) -> Result<Response> {
    let ClubView { club, members } = &clubs::load(app, context.viewer, id).await?;
    let joined = club.members.iter().copied().collect();
    let register = match context.viewer.organiser() {
        Some(by) => Some(Register::without(app, &by, context.l, &entry_list, &joined).await?),
        None => None,
    };
    let members = with_affiliations(members, &namesakes::by_record(members));
    context.show(&MembersPage { context, club, members, entry_list, register, questions })
}

pub async fn show(
    paths::Members(id): paths::Members,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    page(&app, &context, id, EntryListForm::default(), None).await
}

pub async fn add(
    paths::Members(id): paths::Members,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((entry_list,)): Posted<(EntryListForm,)>,
) -> Result<Response> {
    let added = async {
        let (wanted, needs_preview) = entry_list.read().await?;
        if wanted.is_empty() && !needs_preview {
            return Err(Field::Names.flaw(Flaw::Missing));
        }
        clubs::add_members(&app, &by, id, &wanted).await?;
        if !needs_preview {
            return Ok(Notice::Added.at(paths::Members(id)));
        }
        // An import makes members by way of a ladder.
        let ladders = ladders::of_club(&app, by, id).await?;
        let ladder = ladders.iter().find(|ladder| ladder.tournament.takes_evenings()).ok_or(Error::NoLadderRunning)?;
        imports::preview_of(&app, &by, Target::Entries(ladder.tournament.id, Vec::new()), entry_list.names.clone())
            .await
    };
    let error = match added.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    let questions = Questions::raised_by(context.l, &error);
    page(&app, &context.failed(error)?, id, entry_list, questions).await
}

pub async fn remove(
    paths::RemoveMember(id, player): paths::RemoveMember,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    clubs::remove_member(&app, &by, id, player).await?;
    Ok(Notice::Removed.at(paths::Members(id)))
}
