//! The ways to write a winner, a count, a round or an ending in one cell.

use std::str::FromStr;

use super::{BadCell, Role};
use crate::files::columns::Words;
use crate::referee::{Ending, Side};
use crate::text::names::tidy;

pub(super) const LIGHT: &str = "beyaz beyazin beyazlar light white";
pub(super) const DARK: &str = "siyah siyahin siyahlar dark black";
pub(super) const NO_CAPTURE: &str = "alinmadi capture";
const LEVEL: &str = "berabere beraberlik esit esitlik draw drawn level tie yok hayir hicbiri kimse none nobody sure doldu time no tas stone taken";
const NO_SHOW: &str = "iki ikisi oyuncu da de gelmedi neither player came";
const MONTHS: &str =
    "oca* sub* mar* nis* may* haz* tem* agu* eyl* eki* kas* ara* jan* feb* apr* jun* jul* aug* sep* oct* nov* dec*";

/// One of the two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Named(String),
    Colour(Side),
    /// The first (0) or second (1) name of the row, or without names light and dark.
    Listed(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Who),
    WonByForfeit(Who),
    Level,
    NoShow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundName {
    Number(u32),
    /// 0 is the final, 1 the semi-finals.
    FromLast(u32),
    ThirdPlace,
}

/// Reads a cell that may be empty, and says why if it cannot.
pub(super) fn read<T>(role: Role, text: Option<&str>, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, BadCell> {
    let Some(text) = text else { return Ok(None) };
    let quoted = || text.chars().take(40).collect();
    if is_date(text) {
        return Err(BadCell::BecameDate(role, quoted()));
    }
    parse(text).map(Some).ok_or_else(|| BadCell::Unreadable(role, quoted()))
}

/// `2026-01-01`, `01.01.2000`, `1.Oca`, `Jan-00`, `01:00`, or a date's serial number.
fn is_date(text: &str) -> bool {
    let words = Words::of(text);
    let numbers: Vec<&str> = words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())).collect();
    match (numbers.len(), words.iter().count()) {
        (1, 1) => text.len() == 5 && ("36526"..="73050").contains(&text),
        (1, 2) | (2, 3) => words.has(MONTHS),
        (2, 2) => text.contains(':') && numbers[1].len() == 2,
        (3.., _) => numbers.iter().any(|number| number.len() > 1),
        _ => false,
    }
}

pub(super) fn number<T: FromStr>(text: &str) -> Option<T> {
    let text = text.strip_suffix(".0").or(text.strip_suffix(",0")).unwrap_or(text);
    text.trim_matches(|c: char| c.is_alphabetic() || matches!(c, '.' | ' ')).parse().ok()
}

/// The two sides of `1-0`, `7 : 5` or `+/-`.
fn halves(text: &str) -> Option<[String; 2]> {
    let plain: String = text
        .chars()
        .filter(|c| !c.is_whitespace() && *c != '\'')
        .map(|c| if "–—−:".contains(c) { '-' } else { c })
        .collect();
    let middle = plain.char_indices().skip(1).find(|&(_, c)| c == '-').filter(|&(at, _)| at + 1 < plain.len());
    let at = middle.map(|(at, _)| at).or(plain.find('/'))?;
    Some([plain[..at].to_owned(), plain[at + 1..].to_owned()])
}

pub(super) fn count(text: &str) -> Option<[u8; 2]> {
    let [first, second] = halves(text)?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

/// What the cells for the players and the result say together.
pub(super) struct Outcome {
    pub names: [Option<String>; 2],
    pub verdicts: Vec<Verdict>,
    pub count: Option<[u8; 2]>,
    pub ending: Option<Ending>,
}

pub(super) fn outcome<'a>(mut names: [Option<&'a str>; 2], mut results: Vec<&'a str>) -> Result<Outcome, BadCell> {
    let is_score = |text: &str| !text.contains(char::is_alphabetic) && Verdict::read(text).is_some();
    // `Ada Ak - Can Er 1-0` in one cell.
    if let [Some(mut both), None] = names {
        if let Some((rest, score)) = both.rsplit_once(' ').filter(|(_, score)| is_score(score)) {
            both = rest;
            results.push(score);
        }
        let parts = [" - ", " – ", " vs "].into_iter().find_map(|mark| both.split_once(mark));
        names = parts.map_or([Some(both), None], |(first, second)| [Some(first), Some(second)]);
    }
    // One column for each player's score.
    let joined = results.join("-");
    let results = if results.len() == 2 && is_score(&joined) { vec![joined.as_str()] } else { results };
    let mut outcome =
        Outcome { names: names.map(|name| name.map(tidy)), verdicts: Vec::new(), count: None, ending: None };
    for text in results {
        let (text, how) = text
            .split_once('(')
            .and_then(|(text, how)| Some((text, ending(how)?)))
            .map_or((text, None), |(text, how)| (text, Some(how)));
        outcome.ending = outcome.ending.or(how);
        match count(text).filter(|counts| counts.iter().all(|&stones| (2..=12).contains(&stones))) {
            Some(counts) => outcome.count = Some(counts),
            None => outcome.verdicts.extend(read(Role::Winner, Some(text.trim()), Verdict::read)?),
        }
    }
    // `Winner` and `Loser` name both players.
    if let ([first @ None, Some(_)], [Verdict::Won(Who::Named(winner))]) = (&mut outcome.names, &outcome.verdicts[..]) {
        *first = Some(winner.clone());
    }
    Ok(outcome)
}

impl Who {
    pub(super) fn read(text: &str) -> Option<Self> {
        let words = Words::of(text);
        match () {
            () if words.only(&[LIGHT]) => Some(Self::Colour(Side::Light)),
            () if words.only(&[DARK]) => Some(Self::Colour(Side::Dark)),
            () => text.contains(char::is_alphabetic).then(|| Self::Named(tidy(text))),
        }
    }
}

impl Verdict {
    pub(super) fn read(text: &str) -> Option<Self> {
        if Words::of(text).only(&[LEVEL, NO_CAPTURE])
            && Words::of(text)
                .has("berabere* esit* draw* level tie yok hayir hicbiri kimse none nobody doldu time alinmadi no")
        {
            return Some(Self::Level);
        }
        if Words::of(text).only(&[NO_SHOW])
            && Words::of(text).has("gelmedi came")
            && Words::of(text).has("iki* neither")
        {
            return Some(Self::NoShow);
        }
        if text.contains(char::is_alphabetic) {
            return Who::read(text).map(Self::Won);
        }
        let is_half = |score: &str| matches!(score, "½" | "1/2" | "0.5" | "0,5");
        match halves(text).as_ref().map(|[first, second]| [first.as_str(), second.as_str()]) {
            Some(["1", "0"]) => Some(Self::Won(Who::Listed(0))),
            Some(["0", "1"]) => Some(Self::Won(Who::Listed(1))),
            Some(["+", "-"]) => Some(Self::WonByForfeit(Who::Listed(0))),
            Some(["-", "+"]) => Some(Self::WonByForfeit(Who::Listed(1))),
            // Not `0-0`, which a sheet may well have for every match that is still to be played.
            Some(["-", "-"]) => Some(Self::NoShow),
            Some(scores) if scores.into_iter().all(is_half) => Some(Self::Level),
            _ => is_half(text).then_some(Self::Level),
        }
    }
}

impl RoundName {
    pub(super) fn read(text: &str) -> Option<Self> {
        Self::in_title(text).or_else(|| number(text).map(Self::Number))
    }

    pub(super) fn in_title(text: &str) -> Option<Self> {
        let words = Words::with_brackets(text);
        let list: Vec<&str> = words.iter().collect();
        let numbered = list.windows(2).find_map(|pair| match pair {
            [number, "tur" | "turu"] | ["round", number] => number.parse().ok(),
            _ => None,
        });
        // `İl Finali` names an event, so a knockout's round must stand by itself.
        let is_round = words.only(&["final finals yari semi semifinal* ceyrek quarter quarterfinal* ucunculuk third place mac* match sonuc* results"]);
        match () {
            () if !is_round => {
                numbered.or_else(|| list.strip_prefix(&["tur"])?.first()?.parse().ok()).map(Self::Number)
            }
            () if words.has("ucunculuk third") => Some(Self::ThirdPlace),
            () if words.has("ceyrek quarter*") => Some(Self::FromLast(2)),
            () if words.has("yari semi*") => Some(Self::FromLast(1)),
            () => words.has("final*").then_some(Self::FromLast(0)),
        }
    }
}

pub(super) fn ending(text: &str) -> Option<Ending> {
    let words = Words::of(text);
    let endings = [
        ("terk* pes cekildi resign*", Ending::Resignation),
        ("hukmen gelmedi forfeit* absent", Ending::Forfeit),
        ("diskalifiye ihrac disqualif*", Ending::Disqualification),
        ("esit* level", Ending::Level),
        ("sure* sayim* time count alinmadi", Ending::Time),
        ("tahta* board normal blocked two iki hamlesi", Ending::Board),
    ];
    endings.into_iter().find(|(vocabulary, _)| words.has(vocabulary)).map(|(_, ending)| ending)
}
