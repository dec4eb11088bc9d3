//! A tournament manager for school and club Nine and Twelve Men's Morris (Dokuz Taş, Oniki Taş).
//!
//! Most of this crate is the `dokuztas` program. Other programs can use its pairer, [`swiss`], and its rules engine,
//! [`game`]:
//!
//! ```
//! use dokuztas::game::{Fault, IllegalTurn, Player, Rules, Variant, replay};
//!
//! let rules = Rules::new(Variant::Nine);
//! let game = replay(rules, "1. c3 g1 2. c4 g4 3. c5xg1")?;
//! assert_eq!(game.position.on_board(Player::Second), 1);
//!
//! let refused = replay(rules, "c3 g1 c4 g4 c5").unwrap_err();
//! assert_eq!(refused.turn, 5);
//! assert!(matches!(refused.fault, Fault::Illegal(_, IllegalTurn::MustCapture)));
//! # Ok::<(), dokuztas::game::ReplayError>(())
//! ```

pub mod game;
pub mod swiss;

mod app;
mod cli;
mod engine;
mod files;
mod referee;
mod store;
mod text;
mod tournament;
mod web;

#[doc(hidden)]
pub mod benchmarks;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use cli::run;
