//! One tournament as it is set up and as it stands.

pub mod finals;
mod setup;
mod soundness;

pub use finals::Finals;
pub use setup::{Event, Setup, Tournament, Visibility};
pub use soundness::is_sound;
