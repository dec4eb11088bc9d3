//! Reporting one match from its slip's QR code.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use crate::app::hall::slips::{self, Claim};
use crate::app::{App, Field, Flaw, MatchRecord, Result};
use crate::referee::{BySide, Ending, GameReport, Refusal, Report, Ruling, Settings, Side, judge};
use crate::text::{Language, t, verdicts};
use crate::web::http::context::PageContext;
use crate::web::pages::play::match_page::Heading;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::shared::forms;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// How a match ended, as a slip has it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Way {
    #[default]
    Board,
    Count,
    Rematch,
    Toss,
    /// Where the rules send a game without a capture straight to it.
    TossAtOnce,
    Draw,
    Resignation,
    Forfeit,
}

impl Way {
    /// Once a tie is on record, only the steps that are left.
    fn offered(l: Language, record: &MatchRecord) -> Vec<(Self, String)> {
        let settings = record.settings();
        let ways = [
            (Self::Board, true, t!(l, "way-board")),
            (Self::Count, true, t!(l, "way-count")),
            (Self::Rematch, !settings.draws, t!(l, "way-rematch")),
            (Self::Toss, !settings.draws, t!(l, "way-toss")),
            (Self::TossAtOnce, !settings.draws && settings.toss_without_capture, t!(l, "way-toss-at-once")),
            (Self::Draw, settings.draws, t!(l, "way-draw")),
            (Self::Resignation, true, t!(l, "concede-resignation")),
            (Self::Forfeit, true, t!(l, "concede-forfeit")),
        ];
        let is_left = |way| match record.subject.ruling {
            Some(Ruling::NeedsRematch) => matches!(way, Self::Rematch | Self::Toss),
            Some(Ruling::NeedsToss) => way == Self::Toss,
            _ => true,
        };
        ways.into_iter()
            .filter_map(|(way, is_offered, words)| (is_offered && is_left(way)).then_some((way, words)))
            .collect()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SlipForm {
    version: u32,
    winner: Option<Side>,
    way: Way,
    light: String,
    dark: String,
}

impl SlipForm {
    /// A rematch or a toss goes on from the game that is on record, if there is one.
    fn read(&self, record: &MatchRecord) -> Result<Report> {
        let so_far = record.judged.as_ref().map(|judged| judged.report.clone()).unwrap_or_default();
        let (winner, game) = (self.winner.ok_or(Refusal::WinnerNeeded), |ended| Some(GameReport::new(ended)));
        let level = Report { game: so_far.game.or(game(Ending::Level)), ..Report::default() };
        Ok(match self.way {
            Way::Board => Report { winner: Some(winner?), ..Report::default() },
            Way::Count => {
                let stones = forms::stones(BySide { light: &self.light, dark: &self.dark }, &record.settings())?;
                let game = GameReport {
                    stones: Some(stones.ok_or(Field::Stones.flaw(Flaw::Missing))?),
                    ..GameReport::new(Ending::Time)
                };
                Report { winner: Some(winner?), game: Some(game), ..Report::default() }
            }
            Way::Rematch => Report { winner: Some(winner?), rematch: game(Ending::Capture), ..level },
            Way::Toss => Report { toss: Some(winner?), rematch: so_far.rematch.or(game(Ending::Time)), ..level },
            Way::TossAtOnce => {
                let game = GameReport { no_capture: true, ..GameReport::new(Ending::Level) };
                Report { toss: Some(winner?), game: Some(game), ..Report::default() }
            }
            Way::Draw => level,
            Way::Resignation => Report::conceded(winner?, Ending::Resignation),
            Way::Forfeit => Report::conceded(winner?, Ending::Forfeit),
        })
    }
}

/// What this device has reported, as the address says after it.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Sent {
    /// The version of the match.
    sent: Option<u32>,
    winner: Option<Side>,
}

#[derive(Template)]
#[template(path = "hall/slip.html")]
struct SlipPage<'a> {
    context: &'a PageContext,
    record: &'a MatchRecord,
    heading: Heading,
    card: MatchCard,
    path: &'a str,
    claims: Vec<String>,
    form: SlipForm,
    sent: Sent,
}

impl SlipPage<'_> {
    /// Whether the arbiter has rejected this device's report, or entered another winner.
    fn is_unused(&self) -> bool {
        let subject = &self.record.subject;
        self.sent.sent.is_some()
            && subject.decision().map_or(self.claims.is_empty(), |decision| decision.winner != self.sent.winner)
    }

    fn result(&self) -> Option<String> {
        self.record.subject.decision()?;
        Some(verdicts::ruling(self.context.l, self.record.subject.ruling?, &self.record.names()?))
    }
}

/// What a slip's report says, with any count.
pub fn claimed(l: Language, claim: &Claim, settings: &Settings, names: &BySide<String>) -> String {
    let said = judge(&claim.report, settings)
        .map_or_else(|refusal| verdicts::refusal(l, &refusal, names), |ruling| verdicts::ruling(l, ruling, names));
    let count = claim
        .report
        .game
        .as_ref()
        .and_then(|game| game.stones)
        .map(|stones| format!(": {}", verdicts::count(stones, names)));
    said + &count.unwrap_or_default()
}

fn page(
    context: &PageContext,
    path: &str,
    (record, claims): &(MatchRecord, Vec<Claim>),
    form: SlipForm,
    sent: Sent,
) -> Result<Response> {
    let (l, names) = (context.l, record.names().unwrap_or_default());
    let claims = claims.iter().map(|claim| claimed(l, claim, &record.settings(), &names)).collect();
    context.show(&SlipPage {
        context,
        record,
        heading: Heading::of(l, record),
        card: MatchCard::new(l, &record.state, &record.subject),
        path,
        claims,
        form,
        sent,
    })
}

pub async fn show(
    paths::Slip(id, key): paths::Slip,
    State(app): State<App>,
    context: PageContext,
    Query(sent): Query<Sent>,
) -> Result<Response> {
    page(
        &context,
        &paths::Slip(id, key.clone()).to_string(),
        &slips::load(&app, id, &key).await?,
        SlipForm::default(),
        sent,
    )
}

pub async fn submit(
    paths::Slip(id, key): paths::Slip,
    State(app): State<App>,
    context: PageContext,
    Form(form): Form<SlipForm>,
) -> Result<Response> {
    let (slip, path) = (slips::load(&app, id, &key).await?, paths::Slip(id, key.clone()).to_string());
    match async { slips::claim(&app, id, &key, form.version, &form.read(&slip.0)?).await }.await {
        // Where an arbiter was quicker, the page shows what they entered.
        Err(error) if slip.0.subject.decision().is_none() => {
            page(&context.failed_at(error, &slip.0)?, &path, &slip, form, Sent::default())
        }
        _ => {
            let winner = form
                .winner
                .filter(|_| form.way != Way::Draw)
                .map(|side| format!("&winner={}", word(side)))
                .unwrap_or_default();
            Ok(redirect(format!("{path}?sent={}{winner}", form.version)))
        }
    }
}
