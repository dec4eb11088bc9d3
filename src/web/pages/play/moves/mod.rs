//! Entering a move list, by pasting it or by clicking on a board.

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
use crate::app::{Action, App, Error, Field, Flaw, MatchRecord, Official, Result, Submission};
use crate::game::mend::{self, Mend, is_same_game};
use crate::game::{Fault, Outcome, Player, Point, Rules, Turn};
use crate::referee::{BySide, Ending, GameReport, Leg, Reason, Side, Step};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::{self, Fields, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;
use mends::MendOffers;
use sheet::MoveList;

/// How many characters of a move list are quoted on each side of a fault.
const CONTEXT: usize = 24;
/// A list may be mended again as it is typed on, and this stands between its versions.
const BETWEEN_VERSIONS: &str = "\n⋯\n";

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Intent {
    Save,
    /// Saves the result in spite of the move list.
    Keep,
    Pass,
    TakeBack,
    /// Brings back the list as it was typed.
    Unmend,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MovesForm {
    version: u32,
    leg: Leg,
    starter: Option<Side>,
    moves: String,
    /// This is the list as it was typed, once a mend has changed it.
    typed: String,
    /// These are the turns of the mend that was chosen.
    mend: String,
    ended: Option<Ending>,
    /// A side, or blank for whoever the moves show.
    winner: String,
    light: String,
    dark: String,
    reason: String,
    pending: String,
    /// With neither an intent nor a `point`, the form is only shown again.
    intent: Option<Intent>,
    point: String,
}

impl MovesForm {
    /// Starts from what is on record, so that the moves are checked against it.
    fn of(record: &MatchRecord, leg: Leg) -> Self {
        let report = record.judged.as_ref().map(|judged| &judged.report);
        let game = report.and_then(|report| report.leg(leg));
        let is_last = report.is_some_and(|report| report.last_leg() == Some(leg));
        let stones =
            game.and_then(|game| game.stones).map(|stones| stones.map(|count| count.to_string())).unwrap_or_default();
        Self {
            version: record.subject.version,
            leg,
            starter: record.starter(leg),
            moves: game.and_then(|game| game.moves.clone()).unwrap_or_default(),
            typed: game.and_then(|game| game.mended_from.clone()).unwrap_or_default(),
            ended: game.map(|game| game.ended).filter(|&ended| ended != Ending::Capture),
            winner: record.subject.winner().filter(|_| is_last).map(word).unwrap_or_default(),
            light: stones.light,
            dark: stones.dark,
            reason: game.and_then(|game| game.kept_because.clone()).unwrap_or_default(),
            ..Self::default()
        }
    }

    fn ended(&self) -> Ending {
        self.ended.unwrap_or(Ending::Board)
    }

    fn step(&self, record: &MatchRecord) -> Result<Step> {
        if self.moves.trim().is_empty() {
            return Err(Field::Moves.flaw(Flaw::Missing));
        }
        let game = GameReport {
            starter: self.starter,
            moves: Some(self.moves.clone()),
            stones: forms::stones(BySide { light: &self.light, dark: &self.dark }, &record.settings())?,
            kept_because: (self.intent == Some(Intent::Keep)).then(|| self.reason.clone()),
            mended_from: Some(self.typed.clone()).filter(|typed| !typed.is_empty()),
            ..GameReport::new(self.ended())
        };
        Ok(Step::Played { leg: self.leg, game, winner: serde_plain::from_str(&self.winner).ok() })
    }

    /// Applies the mend that was chosen, or takes one back. A list that is no longer the game that was typed is not
    /// a mended one.
    fn settle_mend(&mut self, rules: Rules) {
        // A browser sends every line break as two characters.
        self.typed = self.typed.replace("\r\n", "\n");
        let offered = if self.mend.is_empty() { Vec::new() } else { mend::mends(rules, &self.moves) };
        if let Some(chosen) = offered.iter().find(|mend| mend.plain() == self.mend) {
            let before = std::mem::replace(&mut self.moves, chosen.text()).replace("\r\n", "\n");
            self.typed = if self.typed.is_empty() { before } else { [&self.typed, BETWEEN_VERSIONS, &before].concat() };
        } else if self.intent == Some(Intent::Unmend) && self.last_mend(rules).is_some() {
            let (earlier, last) = self.typed_versions();
            (self.typed, self.moves) = (earlier.to_owned(), last.to_owned());
        } else if self.moves.trim().is_empty() || !is_same_game(rules, self.typed_versions().1, &self.moves) {
            self.typed.clear();
        }
    }

    /// Splits what was typed into the versions before earlier mends, and the one before the last.
    fn typed_versions(&self) -> (&str, &str) {
        self.typed.rsplit_once(BETWEEN_VERSIONS).unwrap_or(("", &self.typed))
    }

    /// Returns the mend that made the list, as long as nothing has been typed since that going back would lose.
    fn last_mend(&self, rules: Rules) -> Option<Mend> {
        let is_the_list = |mend: &Mend| mend.text().split_whitespace().eq(self.moves.split_whitespace());
        mend::mends(rules, self.typed_versions().1).into_iter().find(is_the_list)
    }

    /// Applies a click on or under the board.
    fn sheet(&mut self, record: &MatchRecord) -> MoveList {
        let mut sheet = MoveList::read(record.settings().rules(self.leg), &self.moves, &self.pending);
        match (self.intent, Point::named(&self.point)) {
            _ if sheet.fault.is_some() => return sheet,
            (Some(Intent::Pass), _) => sheet.play(Turn::Pass),
            (Some(Intent::TakeBack), _) => sheet.take_back(),
            (None, Some(point)) => sheet.click(point),
            _ => return sheet,
        }
        self.moves = sheet.text();
        sheet
    }
}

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
