//! One row of a class list as a player.

use super::roles::{self, NameOrder};
use super::{Caution, Role, class};
use crate::files::columns::{Layout, Words};
use crate::files::sheet::{Row, Sheet};
use crate::text::names::{Alphabet, has_national_id, loose, tidy};
use crate::text::surnames::{first_word, has_surname, marked_surname};
use crate::tournament::PlayerDetails;

/// `None` where the row has no name. The name is still in the case that it was typed in.
pub(super) fn read(row: &Row, layout: &Layout<Role>, cautions: &mut Vec<Caution>) -> Option<PlayerDetails> {
    let mut text = |role| {
        let typed = tidy(&layout.cells(row, role).collect::<Vec<_>>().join(" "));
        if !has_national_id(&typed) {
            return Some(typed).filter(|typed| !matches!(typed.as_str(), "" | "-" | "–"));
        }
        cautions.push(Caution::NationalIdLeftOut);
        let words: Vec<&str> = typed.split(' ').filter(|word| !word.contains(char::is_numeric)).collect();
        Some(words.join(" ")).filter(|rest| role == Role::Name && !rest.is_empty())
    };
    let [given, surname, grade, section, number, gender, school] = Role::ALL.map(&mut text);
    let mut given = given?;
    // In a typed list, one line may have a tab after its number.
    if layout.columns.iter().all(|column| column.heading.is_empty()) && !given.contains(char::is_alphabetic) {
        given = Some(tidy(&row.text())).filter(|line| !has_national_id(line))?;
    }
    let (lead, rest) = given.split_once(' ').unwrap_or_default();
    let class_before = class::parse_unmistakable(lead).filter(|_| lead.chars().count() <= 4 && !lead.ends_with('.'));
    let given = without_numbering(if class_before.is_some() { rest } else { &given });
    let (given, class_in_name) = class::split_off(given).map_or((given, None), |(name, class)| (name, Some(class)));
    if !given.contains(char::is_alphabetic) {
        return None;
    }
    let order = roles::name_order(layout);
    // A list may have the whole name in one column and the surname again in another.
    let is_repeated = |surname: &str| {
        loose(given).ends_with(&format!(" {}", loose(surname))) || order.is_some() && has_surname(given, surname)
    };
    let name = match surname.as_deref().filter(|surname| !is_repeated(surname)) {
        Some(surname) => format!("{given} {surname}"),
        None => given.to_owned(),
    };
    let leading = || first_word(&name).filter(|_| order == Some(NameOrder::SurnameFirst));
    // Where the heading puts the surname first, capitals can only say how far it goes.
    let marked = || marked_surname(&name).filter(|marked| leading().is_none_or(|first| has_surname(marked, &first)));
    let surname = surname.filter(|surname| has_surname(&name, surname)).or_else(marked).or_else(leading);
    if name.contains(|c: char| !c.is_alphanumeric() && !" .,-'’".contains(c)) {
        cautions.push(Caution::OddName);
    }
    let known_gender = gender.as_deref().and_then(roles::gender);
    cautions.extend(gender.filter(|_| known_gender.is_none()).map(Caution::UnknownGender));
    let number =
        number.map(|number| number.strip_suffix(".0").or(number.strip_suffix(",0")).unwrap_or(&number).to_owned());
    Some(PlayerDetails {
        name,
        surname,
        class: class_of([grade, section]).or(class_in_name).or(class_before),
        number,
        gender: known_gender,
        school,
    })
}

/// Drops the `12.`, `3)` or bullet that a list puts before a name.
fn without_numbering(name: &str) -> &str {
    name.trim_start_matches(|c: char| c.is_ascii_digit() || "(.):-–•·* ".contains(c))
}

/// A class that is not a grade and a letter, such as `Hazırlık`, stays as it was typed.
fn class_of(parts: [Option<String>; 2]) -> Option<String> {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let whole = parts.iter().rev().filter_map(|part| class::parse(part)).find(|class| class.contains('/'));
    let typed = parts.join(" ");
    whole.or_else(|| class::parse(&typed)).or(Some(typed).filter(|typed| !typed.is_empty()))
}

/// A file of some length without one Turkish letter was typed on another keyboard, where `ALI` is `Ali`.
pub(super) fn alphabet(sheets: &[Sheet], pupils: usize) -> Alphabet {
    const TELLING_LENGTH: usize = 5;
    let cells = || sheets.iter().flat_map(|sheet| &sheet.rows).flat_map(|row| &row.cells);
    let has = |letters: &str| cells().any(|cell| cell.contains(|c| letters.contains(c)));
    let has_turkish_words =
        || cells().any(|cell| Words::of(cell).has("adi soyad* sinif* isim okul* ortaokulu cinsiyet*"));
    let is_english = !has("çğıöşüÇĞİÖŞÜ") && (has("qwxQWX") || pupils >= TELLING_LENGTH) && !has_turkish_words();
    if is_english { Alphabet::English } else { Alphabet::Turkish }
}
