//! The engine's speed on one core, and its strength in seeded matches. The argument `speed` leaves those out.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use dokuztas::benchmarks::engine::{
    Tally, level_against_the_one_below, review_time, search_a_game, tuned_against_untuned,
};
use dokuztas::game::Variant;

const VARIANTS: [Variant; 2] = [Variant::Nine, Variant::Twelve];
const GAMES: u64 = 200;
/// Each level must score this percentage against the one below it.
const CLEARLY_BETTER: f64 = 70.0;

fn main() -> ExitCode {
    for variant in VARIANTS {
        let start = Instant::now();
        let visited: u64 = (0..10).map(|seed| search_a_game(variant, seed)).sum();
        let per_millisecond = u128::from(visited) / start.elapsed().as_millis();
        println!("{variant:?}: {per_millisecond} thousand positions a second");
        let mut reviews: Vec<Duration> = (0..).filter_map(|seed| review_time(variant, seed)).take(5).collect();
        reviews.sort_unstable();
        println!("{variant:?}: 60 turns are reviewed in {:.2?}, and at most {:.2?}", reviews[2], reviews[4]);
    }
    if std::env::args().any(|word| word == "speed") {
        return ExitCode::SUCCESS;
    }
    play("Tuned against untuned", |variant| tuned_against_untuned(variant, GAMES, 50_000));
    let levels = (1..4).flat_map(|nth| {
        play(&format!("Level {} against {nth}", nth + 1), |variant| level_against_the_one_below(nth, variant, GAMES))
    });
    if levels.fold(100.0, f64::min) < CLEARLY_BETTER { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Plays a match in each variant, side by side, and returns the first player's percentages.
fn play(name: &str, contest: impl Fn(Variant) -> Tally + Sync) -> [f64; 2] {
    let contest = &contest;
    std::thread::scope(|scope| {
        VARIANTS.map(|variant| (variant, scope.spawn(move || contest(variant)))).map(|(variant, playing)| {
            let tally = playing.join().expect("the match ends");
            println!("{name}, {variant:?}: {:.1}%, {tally:?}", tally.percent());
            tally.percent()
        })
    })
}
