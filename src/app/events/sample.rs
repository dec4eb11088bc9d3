//! A half-played tournament to explore, which shows each way that a match can end.

use std::collections::HashMap;

use chrono::Local;

use super::drawing::{Drawing, change_with_draws};
use crate::app::core::change::Change;
use crate::app::{Action, App, Applicant, Consent, EntryList, Identity, NewTournament, Organiser, Result, Submission};
use crate::referee::{BySide, Ending, GameReport, Report, Settings, Side};
use crate::store::{entries, matches, players};
use crate::tournament::formats::knockout::Knockout;
use crate::tournament::{Event, Format, MatchState, PlayerDetails, PlayerId, Seeding, Setup, TournamentId};

const PUPILS: [(&str, &str); 12] = [
    ("Elif Karaçam", "6/A"),
    ("Yusuf Demirtaş", "6/B"),
    ("Zeynep Ilgaz", "7/A"),
    ("Ömer Çağlayan", "7/B"),
    ("Defne Şahinkaya", "6/A"),
    ("Miraç Güneş", "7/A"),
    ("İpek Öztoprak", "6/B"),
    ("Kerem Aydoğan", "7/B"),
    ("Asya Nur Erdem", "7/A"),
    ("Eymen Tuncel", "6/A"),
    ("Irmak Bozkurt", "7/B"),
    ("Çınar Yalçın", "6/B"),
];

/// The first player brings the second down to two stones.
const WHOLE_GAME: &str = include_str!("sample_game.txt");
const SHORT_REMATCH: &str = "1. d6 f4 2. b4 d2 3. b6 f6 4. b2xf6";

fn reports() -> [Report; 6] {
    let counted =
        |light, dark| Some(GameReport { stones: Some(BySide { light, dark }), ..GameReport::new(Ending::Time) });
    let played = |starter, moves: &str, ended| {
        Some(GameReport { starter: Some(starter), moves: Some(moves.to_owned()), ..GameReport::new(ended) })
    };
    let none = Report::default;
    [
        Report { game: played(Side::Dark, WHOLE_GAME, Ending::Board), ..none() },
        Report { game: counted(7, 5), ..none() },
        Report { game: counted(6, 6), rematch: played(Side::Light, SHORT_REMATCH, Ending::Capture), ..none() },
        Report { game: counted(8, 8), rematch: Some(GameReport::new(Ending::Time)), toss: Some(Side::Dark), ..none() },
        Report { winner: Some(Side::Light), ..none() },
        Report { game: counted(7, 7), ..none() },
    ]
}

/// Creates the sample tournament. Its pupils never enter the register, and are deleted with it.
pub async fn create(app: &App, by: &Organiser, name: String) -> Result<TournamentId> {
    let pupil = |(name, class): (&str, &str)| Applicant {
        details: PlayerDetails { class: Some(class.to_owned()), ..PlayerDetails::named(name) },
        identity: Some(Identity::New),
    };
    let event = Event::unnamed(Local::now().date_naive());
    let new = NewTournament {
        setup: Setup {
            name,
            format: Format::Knockout(Knockout::default()),
            finals: None,
            settings: Settings::default(),
            event,
        },
        event: None,
        tables: None,
        club: None,
        entry_list: EntryList { applicants: PUPILS.map(pupil).into(), registered: Vec::new() },
    };
    change_with_draws(app, by, async |change, drawing| play(change, &new, drawing).await).await
}

async fn play(change: &mut Change, new: &NewTournament, drawing: &mut Drawing) -> Result<TournamentId> {
    let id = change.create_tournament(new).await?;
    change.draw(id, Seeding::EntryOrder, &HashMap::new(), drawing).await?;
    let pupils: Vec<PlayerId> = entries::of(change, id).await?.iter().map(|each| each.player.id).collect();
    players::unlist(change, &pupils).await?;
    for report in reports() {
        let schedule = matches::schedule(change, id).await?;
        if let Some(next) = schedule.matches().iter().find(|each| each.state() == MatchState::Open) {
            let action = Action::Report(report);
            change.submit(Submission { id: next.id, version: next.version, action, consent: Consent::Pending }).await?;
        }
    }
    Ok(id)
}
