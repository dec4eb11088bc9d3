//! Objections as officials see them, each with the form for its decision.

use askama::Template;

use crate::app::Field;
use crate::app::play::objections::Case;
use crate::referee::Side;
use crate::text::phrases::objection_outcome;
use crate::text::{Language, rounds, t};
use crate::web::paths;

#[derive(Template)]
#[template(path = "play/parts/objections.html")]
pub struct Objections<'a> {
    pub l: Language,
    pub cases: Vec<Case<'a>>,
}

/// Names the match that an objection is against, and for whom it is made.
pub fn parties(l: Language, Case { category, objection, names }: &Case) -> String {
    let name = |side: Side| names[side].clone().unwrap_or_else(|| t!(l, "log-deleted-player"));
    let schedule = &category.schedule;
    let place = schedule.get(objection.subject.id).map(|subject| rounds::place(l, schedule, &subject.pairing));
    let round = place.unwrap_or_else(|| t!(l, "round-numbered", round = objection.subject.round));
    let place = objection.table.map_or(round.clone(), |table| t!(l, "match-place", round = round, table = table));
    let against =
        format!("{} · {place}: {} – {}.", category.tournament.setup.name, name(Side::Light), name(Side::Dark));
    let Some(side) = objection.side else { return against };
    let school =
        category.entrant_of(objection.subject.players[side]).ok().and_then(|each| each.player.details.school.as_ref());
    let party = school.map_or_else(|| name(side), |school| format!("{} ({school})", name(side)));
    format!("{against} {}", t!(l, "objection-for", name = party))
}

/// Says how an objection was decided and why, or that it is open.
pub fn outcome(l: Language, case: &Case) -> String {
    let decision = case.objection.decision.as_ref();
    let outcome = objection_outcome(l, decision.map(|decision| decision.is_upheld));
    decision
        .and_then(|decision| decision.reason.as_ref())
        .map_or(outcome.clone(), |reason| format!("{outcome}: {reason}"))
}
