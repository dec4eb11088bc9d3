use std::fmt;
use std::sync::OnceLock;

use chrono::{DateTime, Datelike, Local, NaiveDate, Utc};
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use serde::Deserialize;

use super::t;
use crate::tournament::{Mean, Score};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Language {
    #[serde(rename = "tr")]
    Turkish,
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Turkish, Self::English];

    pub fn tag(self) -> &'static str {
        match self {
            Self::Turkish => "tr",
            Self::English => "en",
        }
    }

    /// The language of a tag such as `tr`, `tr-TR` or `tr_TR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The best of those that an `Accept-Language` header asks for.
    pub fn preferred(accept_language: &str) -> Option<Self> {
        accept_language::parse(accept_language).iter().find_map(|tag| Self::from_tag(tag))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    pub fn messages(self) -> &'static FluentLanguageLoader {
        // Each is parsed when it is first used, so that a command pays for one language.
        static LOADED: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| self.load())
    }

    fn load(self) -> FluentLanguageLoader {
        // Every language has every message, so each is its own fallback and no second one is parsed.
        let loader = FluentLanguageLoader::new("dokuztas", self.tag().parse().expect("the tag is valid"));
        loader.load_fallback_language(&Locales).expect("the messages are built in");
        // Isolating marks would end up in attributes, file names and the terminal.
        loader.set_use_isolating(false);
        loader
    }

    pub fn date(self, date: NaiveDate) -> String {
        t!(self, "date", day = self.day_and_month(date), year = date.year())
    }

    pub fn day_and_month(self, date: NaiveDate) -> String {
        t!(self, "day-and-month", day = date.day(), month = date.month())
    }

    /// Writes the days from the `first` to the `last`, or the one day that they both are.
    pub fn period(self, (first, last): (NaiveDate, NaiveDate)) -> String {
        if first == last { self.date(first) } else { format!("{} – {}", self.date(first), self.date(last)) }
    }

    /// Date and time by the laptop's clock.
    pub fn moment(self, at: DateTime<Utc>) -> String {
        format!("{} {}", self.date(at.with_timezone(&Local).date_naive()), time_of_day(at))
    }

    fn decimal_mark(self) -> char {
        match self {
            Self::Turkish => ',',
            Self::English => '.',
        }
    }

    pub fn mean(self, mean: Mean) -> String {
        let (whole, hundredths) = mean.split();
        format!("{whole}{}{hundredths:02}", self.decimal_mark())
    }

    pub fn score(self, score: Score) -> String {
        let mark = self.decimal_mark();
        match score.split() {
            (whole, 0) => whole.to_string(),
            (whole, 50) => format!("{whole}{mark}5"),
            (whole, hundredths) => format!("{whole}{mark}{hundredths:02}"),
        }
    }
}

/// Writes the hour and minute by the laptop's clock.
pub fn time_of_day(at: DateTime<Utc>) -> String {
    at.with_timezone(&Local).format("%H:%M").to_string()
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's key, with the arguments that it uses.
    fn signatures(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let file = Locales::get(&format!("{}/dokuztas.ftl", language.tag())).unwrap();
        let (mut signatures, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in std::str::from_utf8(&file.data).unwrap().lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
                assert!(language.messages().has(key), "{key} does not parse");
                assert!(signatures.insert(key.to_owned(), BTreeSet::new()).is_none(), "{key} stands twice");
            }
            for argument in line.split('$').skip(1) {
                signatures.get_mut(key).unwrap().insert(argument.split([' ', '}']).next().unwrap().to_owned());
            }
        }
        signatures
    }

    #[test]
    fn both_languages_have_the_same_messages() {
        let (turkish, english) = (signatures(Language::Turkish), signatures(Language::English));
        let differing: BTreeSet<_> =
            turkish.keys().chain(english.keys()).filter(|&key| turkish.get(key) != english.get(key)).collect();
        assert_eq!(differing, BTreeSet::new());
    }

    #[test]
    fn an_english_count_of_one_takes_the_singular() {
        let l = Language::English;
        assert!(t!(l, "brief-count", minutes = 1_u32).starts_with("After 1 minute, "));
        assert!(t!(l, "brief-count", minutes = 2_u32).starts_with("After 2 minutes, "));
        assert_eq!(t!(l, "remark-wrong-girls", stated = 1_u32, read = 2_u32), "The list says 1 girl, but 2 were read.");
        assert_eq!(t!(l, "check-in-count", present = 1_u32, total = 8_u32), "1 of 8 is here");
    }

    #[test]
    fn the_browsers_order_of_preference_is_followed() {
        assert_eq!(Language::preferred("tr-TR,tr;q=0.9,en;q=0.8"), Some(Language::Turkish));
        assert_eq!(Language::preferred("de,tr;q=0.5,en-GB;q=0.7"), Some(Language::English));
        assert_eq!(Language::preferred("de"), None);
    }

    #[test]
    fn dates_and_decimals_follow_the_language() {
        let (day, score) = (NaiveDate::from_ymd_opt(2026, 4, 23).unwrap(), Score::ONE + Score::HALF);
        assert_eq!(Language::ALL.map(|l| l.date(day)), ["23 Nisan 2026", "23 April 2026"]);
        assert_eq!(Language::ALL.map(|l| l.score(score)), ["1,5", "1.5"]);
        assert_eq!(Language::Turkish.score(score.times(Score::HALF)), "0,75");
    }
}
