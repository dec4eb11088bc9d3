//! School classes, however they are written, as `7/A`.

use crate::files::columns::Words;
use crate::text::names::{Alphabet, tidy};

pub(super) const GRADE: &str = "sinif* snf class grade year form th st nd rd";
pub(super) const SECTION: &str = "sube* section";
/// Classes of different kinds of school end here.
const LAST_GRADE: u8 = 13;

/// Runs of digits and runs of letters: `7-A` and `7A` are both `7`, `A`.
fn tokens(text: &str) -> Vec<String> {
    let letters: Vec<char> = tidy(text).chars().collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_numeric());
    letters.chunk_by(|a, b| kind(a) == kind(b)).filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn grade(token: &str) -> Option<u8> {
    token.parse().ok().filter(|grade| (1..=LAST_GRADE).contains(grade) && token.len() <= 2)
}

fn section(token: &str) -> Option<String> {
    (token.chars().count() == 1 && token.starts_with(char::is_alphabetic)).then(|| Alphabet::Turkish.upper(token))
}

fn is(token: &str, vocabulary: &str) -> bool {
    Words::of(token).has(vocabulary)
}

/// A text that is a class and nothing else. A grade alone is one too.
pub fn parse(text: &str) -> Option<String> {
    let tokens: Vec<String> =
        tokens(text).into_iter().filter(|token| !is(token, GRADE) && !is(token, SECTION)).collect();
    match &tokens[..] {
        [number] => grade(number).map(|grade| grade.to_string()),
        [number, letter] => Some(format!("{}/{}", grade(number)?, section(letter)?)),
        _ => None,
    }
}

/// Writes a typed class as those of lists are written. What is not a grade and a section stays as it is typed.
pub fn respell(typed: &str) -> String {
    parse(typed).unwrap_or_else(|| typed.to_owned())
}

/// As [`parse`], but a bare number could be anything, and is no class.
pub fn parse_unmistakable(text: &str) -> Option<String> {
    (text.contains(char::is_alphabetic) && text.contains(char::is_numeric)).then(|| parse(text)).flatten()
}

/// The class that a title is about, unless it names none or several.
pub fn in_title(title: &str) -> Option<String> {
    let mut found: Vec<String> = title.lines().flat_map(in_line).collect();
    found.dedup();
    found.pop().filter(|_| found.is_empty())
}

fn in_line(line: &str) -> Vec<String> {
    let tokens = tokens(line);
    let at = |index: usize| tokens.get(index).map_or("", String::as_str);
    let class_at = |index: usize| {
        let grade = grade(at(index))?;
        let said_before = index > 0 && is(at(index - 1), GRADE);
        let said_after = is(at(index + 1), GRADE);
        // e-Okul may put words between the two, as in `5. Sınıf (Yabancı Dil) / A Şubesi`.
        let named_section = (index + 1..tokens.len()).find(|&later| is(at(later), "sube*")).filter(|_| said_after);
        let letter = named_section.map_or(index + 1 + usize::from(said_after), |later| later - 1);
        // In `7. Sınıf A ve B` or `1 B Blok`, a letter is not the whole story.
        let stands_alone = |section: &String| {
            let joined = ["/", "-", ""]
                .iter()
                .any(|mark| Alphabet::Turkish.upper(line).contains(&format!("{grade}{mark}{section}")));
            let next_letter = letter + 1 + usize::from(is(at(letter + 1), "ve and"));
            let goes_on = self::section(at(next_letter)).is_some();
            (joined || said_before || said_after || is(at(letter + 1), GRADE)) && !goes_on
        };
        section(at(letter)).filter(stands_alone).map(|section| format!("{grade}/{section}"))
    };
    let found: Vec<String> = (0..tokens.len()).filter_map(class_at).collect();
    let has_unread_section = Words::with_brackets(line).has(SECTION);
    if found.is_empty() && !has_unread_section { parse_unmistakable(line).into_iter().collect() } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_class_is_one_class() {
        for typed in
            ["7/A", "7-a", "7 A", "7a", "07 / a", "7. Sınıf A", "7.SINIF / A ŞUBESİ", "7-A sınıfı", "Grade 7 A"]
        {
            assert_eq!(parse(typed).as_deref(), Some("7/A"), "{typed}");
        }
        assert_eq!(
            ["10-ı", "10-i", "7. sınıf", "Hazırlık"].map(parse),
            [Some("10/I".into()), Some("10/İ".into()), Some("7".into()), None]
        );
    }

    #[test]
    fn a_title_gives_its_class_or_none() {
        for (title, class) in [
            (
                "T.C.\nÇankaya / 19 Mayıs Ortaokulu Müdürlüğü\nAMP - 11. Sınıf / Ç Şubesi (BİLİŞİM) Sınıf Listesi",
                Some("11/Ç"),
            ),
            ("5. Sınıf (Yabancı Dil Ağırlıklı) / B Şubesi Sınıf Listesi", Some("5/B")),
            ("2026-2027 Eğitim Yılı 6-c Sınıfı Listesi", Some("6/C")),
            ("8. Sınıflar", Some("8")),
            ("Anasınıfı / A Şubesi Sınıf Listesi", None),
            ("10. Sınıf / ? Şubesi", None),
            ("7/A ve 7/B karma listesi", None),
            ("7. Sınıf A ve B", None),
            ("9 Taş Turnuvası", None),
        ] {
            assert_eq!(in_title(title).as_deref(), class, "{title}");
        }
    }
}
