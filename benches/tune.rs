//! Tunes the engine's weights by seeded self-play, and prints the tables of `src/engine/evaluation/weights.rs`.

use dokuztas::benchmarks::tuning::tune;
use dokuztas::game::Variant;

fn main() {
    let tunings = [Variant::Nine, Variant::Twelve].map(|variant| (variant, std::thread::spawn(move || tune(variant))));
    for (variant, tuning) in tunings {
        println!("{variant:?}\n{}", tuning.join().expect("the tuning ends"));
    }
}
