//! A player's card: each round, each tie-break's sum, and why they stand above or below another.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::standings::rank;
use super::parts::why::why;
use crate::app::events::{attendance, tournaments};
use crate::app::{App, Error, Organiser, Presence, Result, TournamentView};
use crate::text::phrases::{self, Named};
use crate::text::t;
use crate::tournament::formats::swiss::ranking::{Cut, opponent_values};
use crate::tournament::ranking::Column;
use crate::tournament::score_card::{Round, ScoreCard, cards, points};
use crate::tournament::{Entrant, Match, PlayerId, Score, Seat, Standing, TieBreak};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::club::ladder_card;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

#[derive(Deserialize)]
pub struct Comparison {
    versus: Option<PlayerId>,
}

#[derive(Template)]
#[template(path = "play/score_card.html")]
struct CardPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    entrant: &'a Entrant,
    seed: usize,
    cards: Vec<ScoreCard>,
    standings: Vec<Standing>,
    /// These are indices into the standings.
    own: usize,
    other: usize,
}

struct RoundLine<'a> {
    subject: Option<&'a Match>,
    against: String,
    why: String,
    score: &'static str,
    total: String,
}

impl CardPage<'_> {
    const TAB: Tab = Tab::Standings;

    fn name(&self, row: &Standing) -> String {
        self.state.name(row.entry)
    }

    fn rounds(&self) -> Vec<RoundLine<'_>> {
        let l = self.context.l;
        let card = &self.cards[self.seed];
        let own = Seat::Taken(self.entrant.id);
        let name = |seed: usize| self.state.entrants()[seed].label();
        let lines = self.state.schedule.rounds().zip(card).map(|((number, matches), round)| {
            let subject = matches.iter().find(|each| each.seats().light == own || each.seats().dark == own);
            RoundLine {
                subject,
                against: match *round {
                    Round::Played { opponent, .. } => name(opponent),
                    Round::Forfeit { opponent, .. } => format!("{} ({})", name(opponent), t!(l, "reason-forfeit")),
                    Round::Bye => t!(l, "swiss-bye"),
                    Round::Excused(_) => t!(l, "card-excused"),
                },
                why: subject.and_then(|each| why(l, self.state, &each.pairing)).unwrap_or_default(),
                score: round.score().symbol(),
                total: l.score(points(&card[..number as usize])),
            }
        });
        lines.collect()
    }

    /// Shows what each tie-break adds up, where it is a sum.
    fn working(&self, tie_break: TieBreak) -> String {
        let l = self.context.l;
        let values = opponent_values(&self.cards, self.seed);
        let kept = |cut: Cut| cut.kept(&values).into_iter().map(|value| l.score(value)).collect();
        let terms: Vec<String> = match tie_break {
            TieBreak::Buchholz => values.iter().map(|each| l.score(each.value)).collect(),
            TieBreak::BuchholzCut1 => kept(Cut::ONE),
            TieBreak::BuchholzCut2 => kept(Cut::TWO),
            TieBreak::MedianBuchholz => kept(Cut::MEDIAN),
            TieBreak::SonnebornBerger => values.iter().map(|each| l.score(each.value.times(each.score))).collect(),
            TieBreak::Progressive => {
                (1..=values.len()).map(|rounds| l.score(points(&self.cards[self.seed][..rounds]))).collect()
            }
            TieBreak::DirectEncounter
            | TieBreak::Wins
            | TieBreak::StoneDifference
            | TieBreak::Lot
            | TieBreak::FewerGames
            | TieBreak::OpponentsMean => Vec::new(),
        };
        if terms.len() > 1 { terms.join(" + ") } else { String::new() }
    }

    fn verdict(&self) -> String {
        let l = self.context.l;
        let between = &self.standings[self.own.min(self.other)..=self.own.max(self.other)];
        let upper = &between[0];
        let lower = &between[between.len() - 1];
        let (above, below) = (self.name(upper), self.name(lower));
        if lower.unranked {
            return t!(l, "compare-unranked", name = below);
        }
        if upper.points != lower.points {
            return t!(
                l,
                "compare-points",
                above = above,
                below = below,
                more = l.score(upper.points),
                fewer = l.score(lower.points)
            );
        }
        // The earliest tie-break that splits anyone between the two also splits the two.
        let splits =
            |tie_break: &TieBreak| between.iter().any(|row| row.rank < lower.rank && row.ahead_by == Some(*tie_break));
        match self.state.format().tie_breaks().into_iter().find(splits) {
            None => t!(l, "compare-level", above = above, below = below),
            Some(TieBreak::DirectEncounter) => t!(l, "compare-direct", above = above, below = below),
            Some(tie_break) => {
                let [more, fewer] = [upper, lower].map(|row| phrases::cell(l, row, Column::TieBreak(tie_break)));
                t!(
                    l,
                    "compare-tie-break",
                    above = above,
                    below = below,
                    tie_break = tie_break.name(l),
                    more = more,
                    fewer = fewer
                )
            }
        }
    }
}

pub async fn show(
    paths::ScoreCard(id, player): paths::ScoreCard,
    State(app): State<App>,
    context: PageContext,
    Query(Comparison { versus }): Query<Comparison>,
) -> Result<Response> {
    let state = &tournaments::load(&app, context.viewer, id).await?;
    if state.format().plays_by_evenings() {
        return ladder_card::page(&context, state, player);
    }
    let standings = state.first_stage().concat();
    let row_of = |player| standings.iter().position(|row| state.entrant(row.entry).player.id == player);
    let seed = state.entrants().iter().position(|entrant| entrant.player.id == player);
    let (seed, own) = seed
        .zip(row_of(player))
        .filter(|_| state.format().has_score_cards() && state.schedule.is_drawn())
        .ok_or(Error::NotFound)?;
    let other = versus
        .and_then(row_of)
        .filter(|&other| other != own)
        .unwrap_or(own.checked_sub(1).unwrap_or(1).min(standings.len() - 1));
    let cards = cards(state.entrants(), &state.schedule);
    context.show(&CardPage {
        context: &context,
        state,
        entrant: &state.entrants()[seed],
        seed,
        cards,
        standings,
        own,
        other,
    })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PresenceAction {
    Plays,
    HalfPoint,
    Absent,
    Return,
}

#[derive(Deserialize)]
pub struct PresenceForm {
    #[serde(rename = "wish")]
    action: PresenceAction,
    #[serde(default)]
    round: u32,
}

pub async fn set_presence(
    paths::Presence(id, player): paths::Presence,
    State(app): State<App>,
    by: Organiser,
    Form(PresenceForm { action, round }): Form<PresenceForm>,
) -> Result<Response> {
    let presence = match action {
        PresenceAction::Plays => Presence::Excuse(round, None),
        PresenceAction::HalfPoint => Presence::Excuse(round, Some(Score::HALF)),
        PresenceAction::Absent => Presence::Excuse(round, Some(Score::ZERO)),
        PresenceAction::Return => Presence::Return,
    };
    attendance::set_presence(&app, &by, id, player, presence).await?;
    Ok(Notice::Saved.at(paths::Entries(id)))
}
