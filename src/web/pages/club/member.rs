//! One member's progress, as visitors may see it too.

use std::collections::HashMap;

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::app::club::careers;
use crate::app::club::clubs::{self, Club, ClubView};
use crate::app::{App, Career, Error, Meeting, Result, TournamentView};
use crate::text::{namesakes, rounds, t};
use crate::tournament::{Entrant, PlayerId, PlayerRecord, Standing, told_apart};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::rank;
use crate::web::pages::players::parts::rating_chart::RatingChart;
use crate::web::paths;

const LATEST_GAMES: usize = 15;

#[derive(Template)]
#[template(path = "club/member.html")]
struct MemberPage<'a> {
    context: &'a PageContext,
    club: &'a Club,
    member: &'a PlayerRecord,
    charts: Vec<RatingChart>,
    career: Career<'a>,
    /// A visitor gets these names, which follow the club's rule where an event has another.
    public_names: HashMap<PlayerId, String>,
    /// These tell apart the members who look the same, also in a game without their namesake.
    distinctions: HashMap<PlayerId, String>,
}

impl MemberPage<'_> {
    fn tab(&self) -> paths::Members {
        paths::Members(self.club.id)
    }

    /// Lists the ladders that have begun and the tournaments that are over, the latest first.
    fn places(&self) -> Vec<&(&TournamentView, Standing)> {
        let has_place = |state: &TournamentView| {
            state.tournament.friendly.is_none()
                && (state.is_finished() || state.ladder().is_some_and(|ladder| ladder.rounds > 0))
        };
        self.career.tournaments.iter().rev().filter(|(state, _)| has_place(state)).collect()
    }

    fn latest_games(&self) -> Vec<&Meeting<'_>> {
        self.career.meetings.iter().rev().filter(|meeting| meeting.subject.is_played()).take(LATEST_GAMES).collect()
    }

    fn opponent(&self, of: &Meeting) -> String {
        let Ok(entrant) = of.state.entrant_of(of.opponent.id) else { return String::new() };
        let name = self.public_names.get(&of.opponent.id).unwrap_or(&entrant.player.details.name);
        told_apart(name, self.distinction(of.opponent.id).or(entrant.distinction.as_deref()))
    }

    fn affiliation(&self) -> String {
        told_apart(&self.member.details.affiliation(), self.distinction(self.member.id))
    }

    fn distinction(&self, of: PlayerId) -> Option<&str> {
        self.distinctions.get(&of).map(String::as_str)
    }
}

pub async fn show(
    paths::Member(id, player): paths::Member,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    let ClubView { club, members } = &clubs::load(&app, context.viewer, id).await?;
    let member = members.iter().find(|member| member.id == player).ok_or(Error::NotFound)?;
    let appearances = careers::load(&app, context.viewer, player).await?;
    let charts = RatingChart::all(context.l, &appearances.ratings);
    let career = appearances.career();
    let opponents: Vec<&Entrant> =
        career.meetings.iter().filter_map(|each| each.state.entrant_of(each.opponent.id).ok()).collect();
    let public_names = clubs::public_names(&app, context.viewer, club, &opponents).await?;
    let distinctions = namesakes::by_record(members);
    context.show(&MemberPage { context: &context, club, member, charts, career, public_names, distinctions })
}
