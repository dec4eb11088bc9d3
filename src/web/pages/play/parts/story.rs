use crate::app::MatchRecord;
use crate::app::play::match_record::Purpose;
use crate::referee::{Ending, GameReport, Leg, Ruling};
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};

/// How a match went, a rung of the ladder at a time.
pub struct Story {
    pub rungs: Vec<Rung>,
    /// What the move lists prove, where there are any.
    pub verdict: Option<String>,
}

pub struct Rung {
    pub title: String,
    /// The text is `None` for the step that the match waits for.
    pub text: Option<String>,
}

impl Story {
    pub fn of(l: Language, record: &MatchRecord) -> Option<Self> {
        let judged = record.judged.as_ref()?;
        let names = record.names()?;
        let report = &judged.report;
        let ruling = judged.ruling;
        let rung = |(leg, game): (Leg, &GameReport)| {
            let is_last = report.last_leg() == Some(leg);
            let won_here = ruling.decision().filter(|decision| is_last && decision.winner.is_some());
            let ending = match (game.ended, game.final_count(leg, &judged.settings), won_here) {
                (Ending::Time | Ending::Level, Some(stones), _) if leg == Leg::Game => {
                    t!(l, "story-counted", count = verdicts::count(stones, &names))
                }
                (Ending::Level, ..) if leg == Leg::Game => t!(l, "story-level"),
                (Ending::Time | Ending::Level, ..) => t!(l, "story-no-capture"),
                (.., Some(decision)) => format!("{}.", decision.reason.name(l)),
                (.., None) => t!(l, "story-board-full"),
            };
            let start = record.starter(leg).map(|side| t!(l, "story-started", name = names[side]) + " ");
            Rung { title: leg.name(l), text: Some(start.unwrap_or_default() + &ending) }
        };
        let mut rungs: Vec<Rung> = report.games().map(rung).collect();
        if ruling == Ruling::NeedsRematch {
            rungs.push(Rung { title: Leg::Rematch.name(l), text: None });
        }
        if report.toss.is_some() || ruling == Ruling::NeedsToss {
            let is_as_drawn = || record.lots.get(Purpose::Toss).map(|lot| lot.side) == report.toss;
            let text = report.toss.map(|side| {
                if judged.tossed_by_program.unwrap_or_else(is_as_drawn) {
                    t!(l, "story-program-toss", name = names[side])
                } else {
                    t!(l, "story-coin-toss", name = names[side])
                }
            });
            rungs.push(Rung { title: t!(l, "toss"), text });
        }
        let is_mended = report.games().any(|(_, game)| game.mended_from.is_some());
        let verdict = match ruling.decision() {
            Some(decision) if decision.verified && is_mended => Some(t!(l, "verdict-verified-mended")),
            Some(decision) if decision.verified => Some(t!(l, "verdict-verified")),
            _ if report.games().any(|(_, game)| game.kept_because.is_some()) => Some(t!(l, "verdict-kept")),
            Some(_) if is_mended => Some(t!(l, "verdict-not-proven-mended")),
            Some(_) if report.games().any(|(_, game)| game.move_list().is_some()) => Some(t!(l, "verdict-not-proven")),
            _ => None,
        };
        Some(Self { rungs, verdict })
    }
}
