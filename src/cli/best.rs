use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;

use super::rules::RuleOptions;
use super::{Exit, L, Result, input};
use crate::engine::{Best, Budget, best};
use crate::game::notation::games;
use crate::game::{Position, replay_each};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};

/// No machine visits more positions than this in a millisecond. The search sizes its table by it.
const FASTEST: u64 = 20_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RuleOptions,
    #[arg(long, value_name = "N", default_value_t = 1_000, help = t!(L, "cli-millis"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    millis: u32,
    #[arg(long, help = t!(L, "cli-json"))]
    json: bool,
    #[arg(value_name = "FILE", help = t!(L, "cli-game-file"))]
    file: PathBuf,
}

pub fn run(options: &Options) -> Result {
    let text = input::text(&options.file)?;
    let start = Instant::now();
    let game = match games(&text).collect::<Vec<_>>()[..] {
        [] => "",
        [game] => game,
        _ => return Err(input::cannot_read(&options.file, &t!(L, "cli-several-games"))),
    };
    let rules = options.rules.for_game(game);
    let mut positions = vec![Position::new(rules)];
    if let Err(error) = replay_each(rules, game, |_, after| positions.push(*after)) {
        eprintln!("{}", verdicts::bad_turn(*L, &error, &error.position.to_move().name(*L)));
        return Ok(Exit::NegativeVerdict);
    }
    // A little of the time is left for freeing the search's table.
    let end = start + Duration::from_millis(options.millis.into()).mul_f32(0.97);
    let found = best(&positions, &mut Budget::new(u64::from(options.millis) * FASTEST, &|| Instant::now() >= end));
    let line = match found {
        _ if options.json => {
            let turn = found.map(|found| found.turn.to_string());
            json!({"turn": turn, "wins_in": found.and_then(|found| found.wins_in)}).to_string()
        }
        Some(Best { turn, wins_in: Some(turns) }) => t!(L, "cli-best-wins", turn = turn.to_string(), turns = turns),
        Some(Best { turn, wins_in: None }) => turn.to_string(),
        None => t!(L, "cli-over"),
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(Exit::Success)
}
