//! Recording a friendly game with a click on each of its players, and the list of those so far.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;
use serde::{Deserialize, Serialize};

use super::members::with_affiliations;
use crate::app::club::clubs::{self, Club, ClubView};
use crate::app::club::friendlies::{self, NewFriendly, Outcome};
use crate::app::hall::boards;
use crate::app::players::register;
use crate::app::{App, Field, Flaw, Organiser, Result, Search, TournamentView};
use crate::game::Variant;
use crate::referee::{BySide, Side};
use crate::text::phrases::Named;
use crate::text::{namesakes, t};
use crate::tournament::{ClubId, Friendly, PlayerId, PlayerRecord, told_apart};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::shared::forms::{self, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const PAGE_LENGTH: usize = 30;

/// What is known of the game when it is recorded.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Way {
    /// The player who was clicked first has won.
    #[default]
    Won,
    Drawn,
    /// It is about to be played on the table board.
    Board,
    /// Its moves are about to be entered.
    Moves,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FriendlyForm {
    first: Option<PlayerId>,
    second: Option<PlayerId>,
    way: Way,
    rated: bool,
    variant: Variant,
    date: String,
    /// The whole register is offered, and not only the members.
    guests: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    first: Option<PlayerId>,
    guests: bool,
    /// The list begins after so many later games.
    from: usize,
}

#[derive(Template)]
#[template(path = "club/friendlies.html")]
struct FriendliesPage<'a> {
    context: &'a PageContext,
    club: &'a Club,
    form: FriendlyForm,
    players: Vec<(&'a PlayerRecord, String)>,
    /// These tell apart the players who look the same, also in a game without their namesake.
    distinctions: HashMap<PlayerId, String>,
    games: &'a [TournamentView],
    /// Where the next page of older games begins.
    older: Option<usize>,
}

impl FriendliesPage<'_> {
    fn tab(&self) -> paths::Friendlies {
        paths::Friendlies(self.club.id)
    }

    fn first(&self) -> Option<&(&PlayerRecord, String)> {
        self.players.iter().find(|(player, _)| Some(player.id) == self.form.first)
    }

    fn card(&self, of: &TournamentView) -> Option<MatchCard> {
        let game = of.schedule.matches().first()?;
        let players = game.players()?.map(|entry| of.entrant(entry).player.id);
        let mut card = MatchCard::new(self.context.l, of, game);
        for line in &mut card.lines {
            let distinction = self.distinctions.get(&players[line.side]);
            line.affiliation = told_apart(&line.affiliation, distinction.map(String::as_str));
        }
        Some(card)
    }
}

/// Shows the page. A new game is offered as the one that was entered last, or else as the club's ladder is played.
async fn page(
    app: &App,
    context: &PageContext,
    id: ClubId,
    step: Step,
    typed: Option<FriendlyForm>,
) -> Result<Response> {
    let ClubView { club, members } = clubs::load(app, context.viewer, id).await?;
    let players = match context.viewer.organiser().filter(|_| step.guests) {
        Some(by) => register::search(app, &by, &Search::default()).await?,
        None => members,
    };
    let end = step.from.saturating_add(PAGE_LENGTH);
    let (games, total) = friendlies::list(app, context.viewer, id, step.from..end).await?;
    let last = match context.viewer.organiser().filter(|_| step.first.is_some()) {
        Some(by) => friendlies::precedent(app, &by, id).await?,
        None => None,
    };
    let offered = FriendlyForm {
        first: step.first,
        guests: step.guests,
        rated: last.as_ref().is_some_and(|last| last.friendly == Some(Friendly::Rated)),
        variant: last.map(|last| last.setup.settings.variant).unwrap_or_default(),
        date: Local::now().date_naive().to_string(),
        ..FriendlyForm::default()
    };
    let distinctions = namesakes::by_record(&players);
    context.show(&FriendliesPage {
        context,
        club: &club,
        form: typed.unwrap_or(offered),
        players: with_affiliations(&players, &distinctions),
        distinctions,
        games: &games,
        older: (end < total).then_some(end),
    })
}

pub async fn show(
    paths::Friendlies(id): paths::Friendlies,
    State(app): State<App>,
    context: PageContext,
    Query(step): Query<Step>,
) -> Result<Response> {
    page(&app, &context, id, step, None).await
}

pub async fn record(
    paths::Friendlies(id): paths::Friendlies,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(FriendlyForm,)>,
) -> Result<Response> {
    let recorded = async {
        let players = BySide { light: form.first, dark: form.second };
        let new = NewFriendly {
            name: t!(context.l, "friendly"),
            players: players.both().ok_or(Field::PlayerName.flaw(Flaw::Missing))?,
            date: forms::date(&form.date)?,
            variant: form.variant,
            friendly: if form.rated { Friendly::Rated } else { Friendly::Unrated },
            outcome: match form.way {
                Way::Won => Outcome::Won(Side::Light),
                Way::Drawn => Outcome::Drawn,
                Way::Board | Way::Moves => Outcome::Open,
            },
        };
        let game = friendlies::record(&app, &by, id, &new).await?;
        Ok(match form.way {
            Way::Won | Way::Drawn => Notice::FriendlyRecorded.at(paths::Friendlies(id)),
            Way::Moves => redirect(paths::Moves(game)),
            Way::Board => {
                boards::open(&app, by.into(), game).await?;
                redirect(paths::MatchBoard(game))
            }
        })
    };
    let error = match recorded.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    page(&app, &context.failed(error)?, id, Step { guests: form.guests, ..Step::default() }, Some(form)).await
}

#[derive(Deserialize)]
pub struct RatingForm {
    friendly: Friendly,
}

pub async fn set_rated(
    paths::RateFriendly(id, game): paths::RateFriendly,
    State(app): State<App>,
    by: Organiser,
    Posted((form,)): Posted<(RatingForm,)>,
) -> Result<Response> {
    friendlies::set_rated(&app, &by, id, game, form.friendly).await?;
    Ok(Notice::Saved.at(paths::Friendlies(id)))
}

pub async fn delete(
    paths::DeleteFriendly(id, game): paths::DeleteFriendly,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    friendlies::delete(&app, &by, id, game).await?;
    Ok(Notice::FriendlyDeleted.at(paths::Friendlies(id)))
}
