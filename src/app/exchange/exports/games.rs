//! The games that have moves, as PGN. White is whoever moved first.

use crate::app::exchange::tournament_reports::TournamentReports;
use crate::files::pgn::{self, Game};
use crate::game::{DiagonalMills, Variant, replay_recorded};
use crate::referee::{Ending, Leg};
use crate::text::Language;
use crate::text::phrases::Named;
use crate::tournament::Match;

pub(super) fn pgn(recorded: &TournamentReports) -> String {
    let matches = recorded.state.schedule.matches().iter();
    pgn::write(&matches.flat_map(|each| Leg::BOTH.map(|leg| game(recorded, each, leg))).flatten().collect::<Vec<_>>())
}

fn game(recorded: &TournamentReports, of: &Match, leg: Leg) -> Option<Game> {
    let setup = &recorded.state.tournament.setup;
    let judged = recorded.reports.get(&of.id)?;
    let report = &judged.report;
    let settings = judged.settings;
    let played = report.leg(leg).filter(|game| game.kept_because.is_none())?;
    let starter = recorded.starter(of, leg)?;
    let mut turns = Vec::new();
    replay_recorded(settings.rules(leg), played.move_list()?, |turn, _| turns.push(turn)).ok()?;
    let mut tags = vec![
        ("Event", setup.name.clone()),
        ("Site", setup.event.venue.clone().unwrap_or_else(|| "?".to_owned())),
        ("Date", recorded.state.date_of(of).format("%Y.%m.%d").to_string()),
        ("Round", of.pairing.round.to_string()),
        ("White", recorded.name(of, starter)?),
        ("Black", recorded.name(of, !starter)?),
    ];
    tags.extend(of.pairing.table.map(|table| ("Board", table.to_string())));
    tags.push(("Variant", settings.variant.name(Language::English)));
    let diagonals = if settings.diagonal_mills == DiagonalMills::Always { "always" } else { "placing" };
    tags.extend((settings.variant == Variant::Twelve).then(|| ("DiagonalMills", diagonals.to_owned())));
    tags.extend((leg == Leg::Rematch).then(|| ("Leg", "rematch".to_owned())));
    let termination = match played.ended {
        Ending::Time | Ending::Level => Some("time"),
        Ending::Resignation => Some("resignation"),
        Ending::Forfeit => Some("forfeit"),
        Ending::Disqualification => Some("disqualification"),
        Ending::Board | Ending::Capture | Ending::Unstated => None,
    };
    tags.extend(termination.map(|word| ("Termination", word.to_owned())));
    // The later steps of the ladder, so that the whole match can be imported again.
    let last_winner = of.winner().filter(|_| report.toss.is_none());
    if leg == Leg::Game && report.rematch.is_some() {
        tags.push((
            "Rematch",
            last_winner.and_then(|side| recorded.name(of, side)).unwrap_or_else(|| "nobody".to_owned()),
        ));
    }
    tags.extend(report.toss.and_then(|side| Some(("Toss", recorded.name(of, side)?))));
    let winner = last_winner.filter(|_| report.last_leg() == Some(leg)).map(|side| side.player(starter));
    Some(Game { tags, turns, winner })
}
