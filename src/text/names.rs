//! Names as Turkish writes, sorts and searches them.

use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_casemap::CaseMapper;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_locale_core::{LanguageIdentifier, langid, locale};
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

/// One line with single spaces, no invisible characters, and `ş` as one character however it was typed.
pub fn tidy(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let composed: String = ComposingNormalizerBorrowed::new_nfc().normalize_iter(visible).collect();
    let words = composed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Turkish alphabetical order, with numbers by value: 9/A comes before 10/A.
pub fn compare(a: &str, b: &str) -> Ordering {
    static COLLATOR: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
        let mut preferences = CollatorPreferences::from(locale!("tr"));
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        CollatorBorrowed::try_new(preferences, icu_collator::options::CollatorOptions::default())
            .expect("Turkish is built in")
    });
    COLLATOR.compare(a, b)
}

/// Lower-case words without accents or punctuation, so that `isil` finds `Işıl`.
pub fn loose(text: &str) -> String {
    let letters: String = without_accents(text).flat_map(char::to_lowercase).collect();
    letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Writes a text without accents, so that `Işıl` is `Isil`. A letter that has no such form becomes `?`.
pub fn ascii(text: &str) -> String {
    without_accents(text).map(|c| if c.is_ascii() { c } else { '?' }).collect()
}

fn without_accents(text: &str) -> impl Iterator<Item = char> {
    static DECOMPOSER: DecomposingNormalizerBorrowed<'static> = DecomposingNormalizerBorrowed::new_nfkd();
    DECOMPOSER
        .normalize_iter(text.chars())
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .map(|c| if c == 'ı' { 'i' } else { c })
}

/// Equal for names that are likely one person's, whichever word comes first.
pub fn likeness(name: &str) -> String {
    let loose = loose(name);
    let mut words: Vec<&str> = loose.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// Whether the text holds a Turkish national ID number: eleven digits, perhaps spaced or as Excel rounds them.
pub fn has_national_id(text: &str) -> bool {
    const DIGITS: usize = 11;
    let runs = text.split(|c: char| !c.is_ascii_digit() && !matches!(c, ' ' | '.'));
    text.contains("E+10") || runs.into_iter().any(|run| run.bytes().filter(u8::is_ascii_digit).count() >= DIGITS)
}

/// Turkish has two pairs of the letter: `I ı` and `İ i`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Turkish,
    English,
}

impl Alphabet {
    fn id(self) -> LanguageIdentifier {
        match self {
            Self::Turkish => langid!("tr"),
            Self::English => langid!("en"),
        }
    }

    pub fn upper(self, text: &str) -> String {
        CaseMapper::new().uppercase_to_string(text, &self.id()).into_owned()
    }

    /// Rewrites the words of `part` that are in capitals, or all of them if the `name` that it is a part of has none.
    /// A word that is not spelt as Turkish is cased as English, and so is the rest of a name without Turkish letters.
    pub fn proper_name(self, part: &str, name: &str) -> String {
        let has_capitals = name.contains(char::is_uppercase);
        let is_foreign_name = !has_turkish_letters(name) && name.split(' ').any(is_foreign);
        let word = |word: &str| match () {
            () if has_capitals && word.contains(|c: char| c.is_lowercase() || c.is_numeric()) => word.to_owned(),
            // No English word starts as `YILMAZ` and `YILDIZ` do.
            () if is_foreign(word) || is_foreign_name && !word.starts_with("YI") => Self::English.capitalised(word),
            () => self.capitalised(word),
        };
        part.split_inclusive([' ', '-', '.', '\'', '’']).map(word).collect()
    }

    /// Rewrites a title that is in capitals. Its abbreviations stay as they are.
    pub fn proper_title(self, title: &str) -> String {
        let word = |word: &str| match loose(word).as_str() {
            "ve" => "ve".to_owned(),
            "iho" | "ihl" | "aihl" | "mtal" | "bilsem" | "ted" | "toki" | "imkb" | "odtu" | "tobb" => word.to_owned(),
            _ => word.split_inclusive(['-', '.']).map(|part| self.capitalised(part)).collect(),
        };
        title.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    fn capitalised(self, word: &str) -> String {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        self.upper(initial) + &CaseMapper::new().lowercase_to_string(rest, &self.id())
    }
}

fn has_turkish_letters(text: &str) -> bool {
    text.contains(['ç', 'ğ', 'ı', 'ö', 'ş', 'ü', 'Ç', 'Ğ', 'İ', 'Ö', 'Ş', 'Ü'])
}

/// Whether a word has letters, or pairs of them, that Turkish spelling has not.
fn is_foreign(word: &str) -> bool {
    const SIGNS: [&str; 13] = ["Q", "W", "X", "KH", "SH", "TH", "PH", "CH", "CK", "OU", "EE", "OO", "EI"];
    let capitals = word.trim_end_matches(|c: char| !c.is_alphabetic()).to_ascii_uppercase();
    !has_turkish_letters(word) && (SIGNS.iter().any(|sign| capitals.contains(sign)) || capitals.ends_with("IA"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_the_turkish_alphabet() {
        let mut names = ["Zeynep", "İpek", "Çağla", "Işıl", "Ömer", "can", "Şule", "Oya", "Sude", "10/A", "9/B"];
        names.sort_by(|a, b| compare(a, b));
        assert_eq!(names, ["9/B", "10/A", "can", "Çağla", "Işıl", "İpek", "Oya", "Ömer", "Sude", "Şule", "Zeynep"]);
    }

    #[test]
    fn a_search_needs_no_turkish_keyboard() {
        assert_eq!(loose("IŞIL  İpek-Çağrı"), "isil ipek cagri");
        assert_eq!(likeness("YILMAZ, Ayşe"), likeness("ayse yilmaz"));
    }

    #[test]
    fn capitals_become_proper_case() {
        for (typed, proper) in [
            ("IŞIL İPEK SARIİĞDE-AK", "Işıl İpek Sarıiğde-Ak"),
            ("M.ALİ McCarthy YILDIZ", "M.Ali McCarthy Yıldız"),
            ("ilker ılgaz", "İlker Ilgaz"),
            ("ASLIHAN KIZILOK", "Aslıhan Kızılok"),
            ("WALID AMIR", "Walid Amir"),
            ("KHALID YILMAZ", "Khalid Yılmaz"),
            ("OLIVIA KILIÇ", "Olivia Kılıç"),
        ] {
            assert_eq!(Alphabet::Turkish.proper_name(typed, typed), proper);
        }
        assert_eq!(Alphabet::English.proper_name("LIAM O'BRIEN", "LIAM O'BRIEN"), "Liam O'Brien");
        assert_eq!(Alphabet::Turkish.proper_title("TOKİ BİLİM VE SANAT MERKEZİ"), "TOKİ Bilim ve Sanat Merkezi");
    }

    #[test]
    fn tidying_keeps_only_what_shows() {
        assert_eq!(tidy("\u{feff} Ays\u{327}e\u{a0}\t Ak\u{202e}\0\r\n"), "Ayşe Ak");
    }
}
