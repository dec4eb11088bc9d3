//! Entering a move list, by pasting it or by clicking on a board.

mod form;
mod mends;
mod sheet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::board::{BoardDiagram, Mark};
use super::parts::confirm::{ConsentForm, confirm};
use super::parts::match_heading::MatchHeading;
use crate::app::play::{match_record, results};
use crate::app::{Action, App, Error, Field, MatchRecord, Official, Result, Submission};
use crate::game::{Fault, Outcome, Player, mend};
use crate::referee::{BySide, Ending, Leg, Reason, Side};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::{Fields, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;
use form::{Intent, MovesForm};
use mends::MendOffers;
use sheet::MoveList;

/// How many characters of a move list are quoted on each side of a fault.
const CONTEXT: usize = 24;

#[derive(Template)]
#[template(path = "play/moves.html")]
struct MovesPage<'a> {
    context: &'a PageContext,
    record: &'a MatchRecord,
    heading: MatchHeading,
    names: BySide<String>,
    form: MovesForm,
    sheet: MoveList,
    /// The list was refused, so the arbiter may overrule it.
    may_keep: bool,
}

impl MovesPage<'_> {
    /// Returns who starts. Until that is chosen, the board is drawn as if light began.
    fn starter(&self) -> Side {
        self.form.starter.unwrap_or(Side::Light)
    }

    fn mover(&self) -> Side {
        self.starter().as_starter_of(self.sheet.position.to_move())
    }

    /// Returns a player's name, or their place in the game until it is chosen who starts.
    fn name(&self, player: Player) -> String {
        let side = self.form.starter.map(|starter| starter.as_starter_of(player));
        side.map_or_else(|| Named::name(&player, self.context.l), |side| self.names[side].clone())
    }

    fn board(&self) -> BoardDiagram {
        let mut board = BoardDiagram::new(self.context.l, &self.sheet.position, self.starter());
        match (self.sheet.fault.as_ref().map(|error| &error.fault), &self.sheet.pending[..]) {
            (Some(Fault::Illegal(turn, _)), _) => board.marked(turn.points(), Mark::Fault),
            (Some(_), _) | (None, []) => board.after(self.sheet.turns.last().copied()),
            (None, [.., landed]) => {
                for spot in board.spots.iter_mut().filter(|spot| self.sheet.pending.contains(&spot.point)) {
                    spot.stone = (spot.point == *landed).then(|| self.mover());
                }
                board.marked([*landed], Mark::To)
            }
        }
    }

    /// Returns what the board is waiting for.
    fn prompt(&self) -> String {
        let l = self.context.l;
        let sheet = &self.sheet;
        let mover = self.name(sheet.position.to_move());
        match (&sheet.fault, sheet.position.outcome()) {
            (Some(error), _) => verdicts::bad_turn(l, error, &mover),
            (_, Some(Outcome::Won(player, win))) => {
                t!(l, "ruling-won-by", name = self.name(player), reason = Reason::from(win).name(l))
            }
            (_, Some(Outcome::Tie)) => t!(l, "story-board-full"),
            _ if sheet.is_taking() => t!(l, "moves-take", name = mover),
            _ if sheet.is_placing() => t!(l, "moves-place", name = mover),
            _ if sheet.pending.is_empty() => t!(l, "moves-pick", name = mover),
            _ => t!(l, "moves-land", name = mover),
        }
    }

    /// Returns the question that the last mend has answered, while that mend can be taken back.
    fn answered(&self) -> Option<String> {
        let mend = self.form.last_mend(self.record.settings().rules(self.form.leg))?;
        Some(verdicts::mend_question(self.context.l, &mend))
    }

    /// Offers the mends of a refused list, unless its last word is the fault and is still being typed.
    fn mends(&self) -> Option<MendOffers> {
        let error = self.sheet.fault.as_ref()?;
        let is_half_typed = matches!(error.fault, Fault::Unreadable(_)) && error.span.end == self.form.moves.len();
        let rules = self.record.settings().rules(self.form.leg);
        let mends = if is_half_typed && !self.may_keep { Vec::new() } else { mend::mends(rules, &self.form.moves) };
        (!mends.is_empty()).then(|| MendOffers {
            l: self.context.l,
            id: self.record.subject.id,
            rules,
            starter: self.starter(),
            names: BySide::from_fn(|side| self.name(side.player(self.starter()))),
            mends,
        })
    }

    /// Returns the faulty turn as it was typed, with the text before and after it.
    fn excerpt(&self) -> Option<[&str; 3]> {
        let span = self.sheet.fault.as_ref()?.span.clone();
        let text = &self.form.moves;
        let start = text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
        let end = text.floor_char_boundary(span.end + CONTEXT);
        Some([&text[start..span.start], &text[span.clone()], &text[span.end..end]])
    }

    fn endings(&self) -> Vec<(Ending, String)> {
        let l = self.context.l;
        let board = if self.form.leg == Leg::Game { t!(l, "ended-board") } else { t!(l, "ended-capture") };
        let mut endings = vec![
            (Ending::Board, board),
            (Ending::Time, t!(l, "ended-time")),
            (Ending::Resignation, t!(l, "concede-resignation")),
        ];
        endings.extend(match self.form.ended() {
            Ending::Forfeit => Some((Ending::Forfeit, t!(l, "concede-forfeit"))),
            Ending::Disqualification => Some((Ending::Disqualification, t!(l, "concede-disqualification"))),
            Ending::Level => Some((Ending::Level, t!(l, "ended-level"))),
            Ending::Unstated => Some((Ending::Unstated, t!(l, "ended-unstated"))),
            _ => None,
        });
        endings
    }
}

fn page(context: &PageContext, record: &MatchRecord, mut form: MovesForm, refused: bool) -> Result<Response> {
    let names = record.names().ok_or(Error::NotPlayable)?;
    let sheet = form.sheet(record);
    let may_keep = refused || !form.reason.is_empty();
    context.show(&MovesPage {
        context,
        record,
        heading: MatchHeading::of(context.l, record),
        names,
        form,
        sheet,
        may_keep,
    })
}

#[derive(Deserialize)]
pub struct Choice {
    #[serde(default)]
    leg: Leg,
}

pub async fn form(
    paths::Moves(id): paths::Moves,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let record = match_record::load_own(&app, by, id).await?;
    page(&context, &record, MovesForm::of(&record, choice.leg), false)
}

pub async fn submit(
    paths::Moves(id): paths::Moves,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Posted((mut form, consent, fields)): Posted<(MovesForm, ConsentForm, Fields)>,
) -> Result<Response> {
    let record = match_record::load_own(&app, by, id).await?;
    form.settle_mend(record.settings().rules(form.leg));
    if !matches!(form.intent, Some(Intent::Save | Intent::Keep)) {
        return page(&context, &record, form, false);
    }
    let saved = async {
        let action = Action::Step(form.step(&record)?);
        let submission = Submission { id, version: form.version, action, consent: consent.read() };
        results::submit_once(&app, by, &record, submission).await
    };
    match saved.await {
        Ok(()) => Ok(redirect(paths::Match(id))),
        Err(Error::Unconfirmed(effect)) => confirm(&context, &effect, paths::Moves(id), paths::Match(id), &fields),
        Err(error) => {
            // The arbiter has now been told of the other report, and may save over it.
            let record = match_record::load_own(&app, by, id).await?;
            form.version = record.subject.version;
            let refused = matches!(error, Error::Refused(_));
            page(&context.failed_at(error, &record)?, &record, form, refused)
        }
    }
}
