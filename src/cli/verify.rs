use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Exit, L, Result, Trouble, input};
use crate::files::{FileError, decode};
use crate::game::mend::{Mend, mends};
use crate::game::notation::{Header, games};
use crate::game::{DiagonalMills, Outcome, Player, Replay, ReplayError, Rules, Variant, Win, replay};
use crate::referee::Reason;
use crate::text::phrases::Named;
use crate::text::{t, verdicts};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = one_of::<Variant>(["nine", "twelve"]), help = t!(L, "cli-variant"))]
    variant: Option<Variant>,
    #[arg(long, value_parser = one_of::<DiagonalMills>(["placing", "always"]), help = t!(L, "cli-diagonal-mills"))]
    diagonal_mills: Option<DiagonalMills>,
    #[arg(long, help = t!(L, "cli-json"))]
    json: bool,
    #[arg(value_name = "FILE", required = true, help = t!(L, "cli-game-files"))]
    files: Vec<PathBuf>,
}

/// Keeps clap out of the rules engine.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: [&'static str; 2],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words).try_map(|word| serde_plain::from_str::<T>(&word))
}

pub fn run(options: &Options) -> Exit {
    let mut worst = Exit::Success;
    for file in &options.files {
        worst = worst.max(verify(file, options).unwrap_or_else(Trouble::tell));
    }
    worst
}

fn verify(file: &Path, options: &Options) -> Result {
    let bytes = input::read(file)?;
    let text = decode(&bytes).map_err(|error| input::unreadable(file, error))?;
    if text.trim().is_empty() {
        return Err(input::unreadable(file, FileError::Empty));
    }
    let games = games(&text).collect::<Vec<_>>();
    let mut out = io::stdout().lock();
    let mut exit = Exit::Success;
    for (number, game) in (1_usize..).zip(&games) {
        let rules = rules(&Header::of(game), options);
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

/// What the options leave open, the record's tags may settle.
fn rules(header: &Header, options: &Options) -> Rules {
    let tagged = header.tag("DiagonalMills").and_then(|word| serde_plain::from_str(word).ok());
    Rules::new(options.variant.or(header.variant()).unwrap_or_default())
        .with_diagonal_mills(options.diagonal_mills.or(tagged).unwrap_or_default())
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
