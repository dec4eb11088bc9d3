use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::rules::RuleOptions;
use super::{Exit, L, Result, Trouble, input};
use crate::files::FileError;
use crate::game::mend::{Mend, mends};
use crate::game::notation::games;
use crate::game::{Outcome, Player, Replay, ReplayError, Win, replay};
use crate::referee::Reason;
use crate::text::phrases::Named;
use crate::text::{t, verdicts};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RuleOptions,
    #[arg(long, help = t!(L, "cli-json"))]
    json: bool,
    #[arg(value_name = "FILE", required = true, help = t!(L, "cli-game-files"))]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Exit {
    let mut worst = Exit::Success;
    for file in &options.files {
        worst = worst.max(verify(file, options).unwrap_or_else(Trouble::tell));
    }
    worst
}

fn verify(file: &Path, options: &Options) -> Result {
    let text = input::text(file)?;
    if text.trim().is_empty() {
        return Err(input::unreadable(file, FileError::Empty));
    }
    let games = games(&text).collect::<Vec<_>>();
    let mut out = io::stdout().lock();
    let mut exit = Exit::Success;
    for (number, game) in (1_usize..).zip(&games) {
        let rules = options.rules.for_game(game);
        let verdict = replay(rules, game);
        let mends = if verdict.is_err() { mends(rules, game) } else { Vec::new() };
        if verdict.as_ref().map_or(true, Replay::contradicts_claim) {
            exit = Exit::NegativeVerdict;
        }
        match (options.json, games.len()) {
            (true, _) => writeln!(out, "{}", as_json(&verdict, &mends)),
            (false, 1) => writeln!(out, "{}: {}", file.display(), in_words(&verdict)),
            (false, _) => {
                writeln!(out, "{}, {}: {}", file.display(), t!(L, "place-game", game = number), in_words(&verdict))
            }
        }?;
        for mend in mends.iter().filter(|_| !options.json) {
            writeln!(out, "  {}", verdicts::mend_question(*L, mend))?;
        }
    }
    Ok(exit)
}

fn winner(game: &Replay) -> Option<(Player, Win)> {
    match game.position.outcome()? {
        Outcome::Won(player, win) => Some((player, win)),
        Outcome::Tie => None,
    }
}

fn on_board(game: &Replay) -> [u8; 2] {
    [Player::First, Player::Second].map(|player| game.position.on_board(player))
}

fn as_json(verdict: &std::result::Result<Replay, ReplayError>, mends: &[Mend]) -> Value {
    match verdict {
        Ok(game) => {
            let (winner, reason) = winner(game).unzip();
            let mut line = json!({"valid": true, "turns": game.turns, "on_board": on_board(game), "winner": winner, "reason": reason});
            if game.contradicts_claim() {
                line["contradicts_result"] = json!(true);
            }
            line
        }
        Err(error) => {
            let mend = |mend: &Mend| json!({"turn": mend.changes[0].turn, "moves": mend.plain()});
            let mends: Vec<Value> = mends.iter().map(mend).collect();
            json!({"valid": false, "bad_turn": error.turn, "message": in_words(verdict), "mends": mends})
        }
    }
}

fn in_words(verdict: &std::result::Result<Replay, ReplayError>) -> String {
    let game = match verdict {
        Ok(game) => game,
        Err(error) => return verdicts::bad_turn(*L, error, &error.position.to_move().name(*L)),
    };
    let [first, second] = on_board(game);
    let mut sentences = vec![t!(L, "cli-legal", turns = game.turns, first = first, second = second)];
    sentences.push(match winner(game) {
        Some((player, win)) => t!(L, "cli-won", player = player.name(*L), reason = Reason::from(win).name(*L)),
        None => t!(L, "cli-not-over"),
    });
    if game.contradicts_claim() {
        sentences.push(t!(L, "cli-contradicted"));
    }
    sentences.join(" ")
}
