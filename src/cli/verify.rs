use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Exit, L, Result, Trouble};
use crate::game::{DiagonalMills, Outcome, Player, Replay, ReplayError, Rules, Variant, Win, replay};
use crate::referee::Reason;
use crate::text::phrases::{self, Named};
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "nine", value_parser = one_of::<Variant>(["nine", "twelve"]), help = t!(L, "cli-variant"))]
    variant: Variant,
    #[arg(long, default_value = "placing", value_parser = one_of::<DiagonalMills>(["placing", "always"]), help = t!(L, "cli-diagonal-mills"))]
    diagonal_mills: DiagonalMills,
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

pub fn run(options: &Options) -> Result {
    let rules = Rules::new(options.variant).with_diagonal_mills(options.diagonal_mills);
    let (mut out, mut worst) = (io::stdout().lock(), Exit::Success);
    for file in &options.files {
        let text = match read(file) {
            Ok(text) => text,
            Err(trouble) => {
                worst = trouble.tell();
                continue;
            }
        };
        let verdict = replay(rules, &text);
        if verdict.as_ref().map_or(true, Replay::contradicts_claim) {
            worst = worst.max(Exit::NegativeVerdict);
        }
        if options.json {
            writeln!(out, "{}", as_json(&verdict))?;
        } else {
            writeln!(out, "{}: {}", file.display(), in_words(&verdict))?;
        }
    }
    Ok(worst)
}

fn read(file: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let done = if file == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)
    } else {
        std::fs::File::open(file).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    done.map_err(|error| {
        Trouble(t!(L, "cli-cannot-read", path = file.display().to_string(), cause = error.to_string()))
    })?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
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

fn as_json(verdict: &std::result::Result<Replay, ReplayError>) -> Value {
    match verdict {
        Ok(game) => {
            let (winner, reason) = winner(game).unzip();
            let mut line = json!({"valid": true, "turns": game.turns, "on_board": on_board(game), "winner": winner, "reason": reason});
            if game.contradicts_claim() {
                line["contradicts_result"] = json!(true);
            }
            line
        }
        Err(error) => json!({"valid": false, "bad_turn": error.turn, "message": in_words(verdict)}),
    }
}

fn in_words(verdict: &std::result::Result<Replay, ReplayError>) -> String {
    let game = match verdict {
        Ok(game) => game,
        Err(error) => return phrases::bad_turn(*L, error, &error.position.to_move().name(*L)),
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
