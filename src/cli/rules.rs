//! The options that say which rules a written game was played under.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

use super::L;
use crate::game::notation::Header;
use crate::game::{DiagonalMills, Rules, Variant};
use crate::text::t;

#[derive(clap::Args)]
pub struct RuleOptions {
    #[arg(long, value_parser = one_of::<Variant>(["nine", "twelve"]), help = t!(L, "cli-variant"))]
    variant: Option<Variant>,
    #[arg(long, value_parser = one_of::<DiagonalMills>(["placing", "always"]), help = t!(L, "cli-diagonal-mills"))]
    diagonal_mills: Option<DiagonalMills>,
}

impl RuleOptions {
    /// Returns the rules of a game. What the options leave open, the record's tags may settle.
    pub fn for_game(&self, game: &str) -> Rules {
        let header = Header::of(game);
        let tagged = header.tag("DiagonalMills").and_then(|word| serde_plain::from_str(word).ok());
        Rules::new(self.variant.or(header.variant()).unwrap_or_default())
            .with_diagonal_mills(self.diagonal_mills.or(tagged).unwrap_or_default())
    }
}

/// Keeps clap out of the rules engine.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: [&'static str; 2],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words).try_map(|word| serde_plain::from_str::<T>(&word))
}
