use std::collections::HashMap;

use askama::Template;

use super::match_card::MatchCard;
use super::standings::rank;
use crate::app::play::repairs::{MatchNote, RepairNote};
use crate::app::{Operation, RepairEffect, TournamentView};
use crate::referee::{BySide, Ruling};
use crate::text::{Language, t, verdicts};
use crate::tournament::state::TieChange;
use crate::tournament::state::finals::Tie;
use crate::tournament::{Entrant, Match, MatchId, PlayerId, Standing};
use crate::web::pages::admin::parts::log::repair;

/// A longer list is only counted.
const MOST_LISTED: usize = 12;

/// What a repair will change, in words.
#[derive(Template)]
#[template(path = "play/parts/changes.html")]
pub struct Changes {
    l: Language,
    pub title: String,
    remarks: Vec<String>,
    /// Each match that loses its result, as it stands.
    lost: Vec<Row>,
    matches: Vec<Row>,
    standings: Vec<Row>,
}

struct Row {
    subject: String,
    before: String,
    after: String,
}

impl Changes {
    pub fn new(l: Language, effect: &RepairEffect) -> Self {
        let RepairEffect { before, after, lost, .. } = effect;
        let players = before.entrants().iter().chain(after.entrants());
        let names: HashMap<PlayerId, String> = players.map(|entrant| (entrant.player.id, entrant.label())).collect();
        let at = |note: MatchNote| format!("{} – {}", names[&note.players.light], names[&note.players.dark]);
        let title = match effect.operation {
            Operation::Repair(note) => repair(l, note, &names),
            Operation::RepairUndo(note) => t!(l, "repair-to-undo", repair = repair(l, note, &names)),
            Operation::ResultUndo(note) => t!(l, "effect-undo", players = at(note)),
            Operation::ResultRedo(note) => t!(l, "effect-redo", players = at(note)),
            Operation::ImportUndo => t!(l, "effect-import-undo"),
            Operation::ImportRedo => t!(l, "import-redo"),
        };
        let (lost, matches): (Vec<_>, Vec<_>) =
            matches(l, before, after).into_iter().partition(|(id, _)| lost.contains(id));
        Self {
            l,
            title,
            remarks: remarks(l, effect),
            lost: lost.into_iter().map(|(_, row)| row).collect(),
            matches: matches.into_iter().map(|(_, row)| row).collect(),
            standings: standings(l, before, after),
        }
    }
}

/// Says what the lists of changes cannot show.
fn remarks(l: Language, effect: &RepairEffect) -> Vec<String> {
    let RepairEffect { operation, before, after, busy_in, .. } = effect;
    let has_match = |player| after.entrant_of(player).is_ok_and(|entrant| after.seated(|_| true).contains(&entrant.id));
    let has_result = |player| {
        before
            .entrant_of(player)
            .is_ok_and(|entrant| before.seated(|each| each.decision().is_some()).contains(&entrant.id))
    };
    let has_later_rounds = |each: &Match| !each.pairing.part.is_in_bracket() && before.is_built_upon(each);
    let is_reopened = after.schedule.matches().iter().any(|each| each.awaits_result() && has_later_rounds(each));
    let of_repair = |note| match note {
        RepairNote::Latecomer(player) if !has_match(player) => Some(t!(l, "effect-next-round")),
        RepairNote::Replacement { old, .. } if has_result(old) => Some(t!(l, "effect-results-pass")),
        RepairNote::NoShow(note)
            if after.schedule.get(note.id).is_some_and(|each| each.pairing.part.is_in_bracket()) =>
        {
            Some(t!(l, "effect-both-out"))
        }
        RepairNote::NoShow(_) => Some(t!(l, "effect-both-lose")),
        RepairNote::Correction(_) if after.format().pairs_from_results() && !after.is_past_the_first_stage() => {
            Some(t!(l, "effect-pairings-stay"))
        }
        RepairNote::Departure { disqualified: true, .. } => Some(t!(l, "effect-unranked")),
        _ => None,
    };
    let remark = match *operation {
        Operation::Repair(note) => of_repair(note),
        Operation::ResultUndo(_) | Operation::ImportUndo if is_reopened => Some(t!(l, "effect-reopened")),
        Operation::ResultUndo(note) if after.schedule.get(note.id).is_some_and(Match::is_bye) => {
            Some(t!(l, "effect-walkover"))
        }
        Operation::ResultUndo(note) => after.schedule.get(note.id).and_then(Match::decision).map(|decision| {
            let names = note.players.map(|player| after.entrant_of(player).map(Entrant::label).unwrap_or_default());
            let result = verdicts::ruling(l, Ruling::Decided(decision), &names);
            t!(l, "effect-earlier-result", result = result)
        }),
        Operation::RepairUndo(_) | Operation::ResultRedo(_) | Operation::ImportUndo | Operation::ImportRedo => None,
    };
    let is_undoing = matches!(operation, Operation::RepairUndo(_));
    let pair_again = after.open_round_is_outdated().then(|| t!(l, "effect-pair-again"));
    let added = after.schedule.last_round().saturating_sub(before.schedule.last_round());
    let others = [
        busy_in.first().map(|category| t!(l, "effect-busy", category = category)),
        (added > 0).then(|| t!(l, "effect-more-rounds", count = added)),
        (!before.tables().is_subset(&after.tables()) && !is_undoing && !after.is_queued())
            .then(|| t!(l, "effect-other-tables")),
        pair_again,
        effect.loses_moves.then(|| t!(l, "effect-loses-moves")),
        after.finals_are_outdated().then(|| t!(l, "finals-outdated")),
    ];
    remark
        .into_iter()
        .chain(tie_remarks(l, after, &before.tie_change(after)))
        .chain(others.into_iter().flatten())
        .collect()
}

/// Says which ties for the last places in the finals a change makes, and which it removes.
pub fn tie_remarks(l: Language, state: &TournamentView, change: &TieChange) -> Vec<String> {
    let names = |tie: &Tie| {
        let entrants = state.entrants().iter().filter(|entrant| tie.players.contains(&entrant.id));
        entrants.map(Entrant::label).collect::<Vec<_>>().join(", ")
    };
    let removed = change.removed.iter().map(|tie| t!(l, "effect-tie-removed", names = names(tie)));
    removed.chain(change.made.iter().map(|tie| t!(l, "effect-tie-made", names = names(tie)))).collect()
}

fn matches(l: Language, before: &TournamentView, after: &TournamentView) -> Vec<(MatchId, Row)> {
    let told = |state: &TournamentView| -> HashMap<MatchId, (String, String)> {
        let is_of_note = |each: &&Match| {
            each.is_due()
                || !each.pairing.is_sequel() && (each.seats().light.holder().or(each.seats().dark.holder())).is_some()
        };
        state.schedule.matches().iter().filter(is_of_note).map(|each| (each.id, tell(l, state, each))).collect()
    };
    let mut old = told(before);
    let mut new = told(after);
    let ids = after.schedule.matches().iter().chain(before.schedule.matches()).map(|each| each.id);
    let row = |id| {
        let (old, new) = (old.remove(&id), new.remove(&id));
        let subject = new.as_ref().or(old.as_ref())?.0.clone();
        let [before, after] = [old, new].map(|told| told.map_or_else(|| "–".to_owned(), |(_, words)| words));
        (before != after).then_some((id, Row { subject, before, after }))
    };
    ids.filter_map(row).collect()
}

/// Says where a match is, and how it stands.
fn tell(l: Language, state: &TournamentView, of: &Match) -> (String, String) {
    let card = MatchCard::new(l, state, of);
    let names = BySide { light: card.lines[0].label.clone(), dark: card.lines[1].label.clone() };
    let result = of.ruling.map(|ruling| format!(": {}", verdicts::ruling(l, ruling, &names))).unwrap_or_default();
    let words = card.versus() + &result;
    (card.place_and_table(l), words)
}

/// Lists the players whose points change, and once the tournament is over those whose ranks do.
fn standings(l: Language, before: &TournamentView, after: &TournamentView) -> Vec<Row> {
    let player = |state: &TournamentView, row: &Standing| state.entrant(row.entry).player.id;
    let old: HashMap<PlayerId, Standing> =
        before.standings().into_iter().map(|row| (player(before, &row), row)).collect();
    let has_points = !after.schedule.has_bracket();
    let words = |row: &Standing| match () {
        () if row.still_in => t!(l, "standings-still-in"),
        () if has_points => t!(l, "effect-standing", rank = rank(row), points = l.score(row.points)),
        () => t!(l, "effect-rank", rank = rank(row)),
    };
    let changed = |new: Standing| {
        let old = old.get(&player(after, &new))?;
        let moves = (old.still_in, old.unranked) != (new.still_in, new.unranked)
            || before.is_finished() && old.rank != new.rank;
        (moves || has_points && old.points != new.points).then(|| Row {
            subject: after.name(new.entry),
            before: words(old),
            after: words(&new),
        })
    };
    after.standings().into_iter().filter_map(changed).collect()
}
