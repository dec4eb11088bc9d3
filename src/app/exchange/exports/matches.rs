//! A row for each match: to read, or to fill in and import.

use crate::app::exchange::tournament_reports::TournamentReports;
use crate::files::export::{Spreadsheet, Value};
use crate::files::results::Role;
use crate::referee::{Ending, GameReport, Leg, Reason, Report, Side};
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::tournament::Match;

const PAIRING: [Role; 4] = [Role::Round, Role::Table, Role::First, Role::Second];
const NAME_PICKERS: [Role; 5] = [Role::Winner, Role::Rematch, Role::Toss, Role::Starter, Role::RematchStarter];

pub(super) fn pairings(l: Language, recorded: &TournamentReports, round: Option<u32>) -> Spreadsheet {
    let mut table = table(l, recorded, round, t!(l, "pairings"), &PAIRING);
    table.headings.extend(Side::BOTH.map(|side| t!(l, "column-affiliation", side = side.name(l))));
    table.headings.push(t!(l, "column-part"));
    for (cells, each) in table.rows.iter_mut().zip(listed(recorded, round)) {
        let affiliation = |side| Some(recorded.state.entrant(each.seats()[side].entry()?).player.details.affiliation());
        cells.extend(Side::BOTH.map(|side| affiliation(side).into()));
        cells.push(rounds::title(l, &recorded.state.schedule, &each.pairing).into());
    }
    table
}

pub(super) fn results(l: Language, recorded: &TournamentReports, round: Option<u32>) -> Spreadsheet {
    let any_kept =
        recorded.reports.values().any(|judged| judged.report.games().any(|(_, game)| game.kept_because.is_some()));
    let is_wanted =
        |role: &Role| *role != Role::Stones && (any_kept || !matches!(role, Role::Reason | Role::RematchReason));
    table(l, recorded, round, t!(l, "results"), &Role::ALL.into_iter().filter(is_wanted).collect::<Vec<_>>())
}

fn listed(recorded: &TournamentReports, round: Option<u32>) -> impl Iterator<Item = &Match> {
    let matches = recorded.state.schedule.matches().iter();
    matches.filter(move |each| !each.is_bye() && round.is_none_or(|round| each.pairing.round == round))
}

fn table(l: Language, recorded: &TournamentReports, round: Option<u32>, title: String, roles: &[Role]) -> Spreadsheet {
    let heading = |role: &Role| match role {
        Role::First => Side::Light.name(l),
        Role::Second => Side::Dark.name(l),
        other => other.name(l),
    };
    let no_report = Report::default();
    let row = |each: &Match| {
        let report = recorded.reports.get(&each.id).map_or(&no_report, |judged| &judged.report);
        roles.iter().map(|&role| cell(l, recorded, each, report, role)).collect()
    };
    Spreadsheet {
        title,
        headings: roles.iter().map(heading).collect(),
        rows: listed(recorded, round).map(row).collect(),
        name_pickers: (0..)
            .zip(roles)
            .filter(|(_, role)| NAME_PICKERS.contains(role))
            .map(|(column, _)| column)
            .collect(),
    }
}

fn cell(l: Language, recorded: &TournamentReports, of: &Match, report: &Report, role: Role) -> Value {
    // Two players of one name are told apart by their colours.
    let are_namesakes = recorded.name(of, Side::Light) == recorded.name(of, Side::Dark);
    let who = |side: Option<Side>| {
        side.and_then(|side| if are_namesakes { Some(side.name(l)) } else { recorded.name(of, side) })
    };
    let stones = |side| report.game.as_ref()?.stones.map(|stones| u32::from(stones[side]));
    let text =
        |leg, field: fn(&GameReport) -> &Option<String>| report.leg(leg).and_then(|game| field(game).clone()).into();
    match role {
        Role::Round => of.pairing.round.into(),
        Role::Table => of.pairing.table.into(),
        Role::First => recorded.name(of, Side::Light).into(),
        Role::Second => recorded.name(of, Side::Dark).into(),
        Role::Winner => {
            of.decision().map(|decision| who(decision.winner).unwrap_or_else(|| decision.reason.name(l))).into()
        }
        Role::Stones => None::<String>.into(),
        Role::FirstStones => stones(Side::Light).into(),
        Role::SecondStones => stones(Side::Dark).into(),
        Role::Rematch => {
            let winner = of.winner().filter(|_| report.toss.is_none());
            report.rematch.as_ref().map(|_| who(winner).unwrap_or_else(|| t!(l, "cell-nobody"))).into()
        }
        Role::Toss => who(report.toss).into(),
        Role::Ending => report.games().last().and_then(|(_, game)| ending(l, game)).into(),
        Role::Starter => who(recorded.starter(of, Leg::Game)).into(),
        Role::RematchStarter => who(report.rematch.as_ref().and(recorded.starter(of, Leg::Rematch))).into(),
        Role::Moves => text(Leg::Game, |game| &game.moves),
        Role::RematchMoves => text(Leg::Rematch, |game| &game.moves),
        Role::Reason => text(Leg::Game, |game| &game.kept_because),
        Role::RematchReason => text(Leg::Rematch, |game| &game.kept_because),
    }
}

fn ending(l: Language, game: &GameReport) -> Option<String> {
    Some(match game.ended {
        Ending::Time | Ending::Level if game.no_capture => t!(l, "cell-no-capture"),
        Ending::Time => t!(l, "ended-time"),
        Ending::Level => t!(l, "ruling-level"),
        Ending::Board => t!(l, "rules-step-board-title"),
        Ending::Resignation => Reason::Resignation.name(l),
        Ending::Forfeit => Reason::Forfeit.name(l),
        Ending::Disqualification => Reason::Disqualification.name(l),
        Ending::Capture | Ending::Unstated => return None,
    })
}
