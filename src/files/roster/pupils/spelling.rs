//! Finishing a name: its surname, its capitals, and whether it looks whole.

use super::Found;
use crate::files::columns::Words;
use crate::files::roster::roles::NameOrder;
use crate::files::roster::{Caution, Pupil};
use crate::text::names::Alphabet;
use crate::text::surnames::{first_word, has_surname, marked_surname};

/// Three given names and a surname are the most that one pupil is likely to have.
const MOST_WORDS: usize = 4;

/// Notes the surname where the heading or the way of writing shows it, and what is odd about the name.
pub(super) fn examine(Found { details, order, cautions, has_surname_cell, .. }: &mut Found) {
    let name = &details.name;
    let leading = || first_word(name).filter(|_| *order == Some(NameOrder::SurnameFirst));
    // Where the heading puts the surname first, capitals can only say how far it goes.
    let marked = || marked_surname(name).filter(|marked| leading().is_none_or(|first| has_surname(marked, &first)));
    details.surname = details.surname.take().or_else(marked).or_else(leading);
    if name.contains(|c: char| !c.is_alphanumeric() && !" .,-'’".contains(c)) {
        cautions.push(Caution::OddName);
    }
    if name.split(' ').count() > MOST_WORDS && !*has_surname_cell {
        cautions.push(Caution::LongName);
    }
}

/// Gives the names proper case, in the alphabet that the file was typed in.
pub(super) fn recase<'a>(pupils: &mut [Pupil], cells: impl Iterator<Item = &'a str> + Clone) {
    let alphabet = alphabet(cells, pupils.len());
    for Pupil { details, .. } in pupils {
        let proper = |text: &str| alphabet.proper_name(text, &details.name);
        (details.name, details.surname) = (proper(&details.name), details.surname.as_deref().map(proper));
    }
}

/// A file of some length without one Turkish letter was typed on another keyboard, where `ALI` is `Ali`.
fn alphabet<'a>(mut cells: impl Iterator<Item = &'a str> + Clone, pupils: usize) -> Alphabet {
    const TELLING_LENGTH: usize = 5;
    let has = |letters: &str| cells.clone().any(|cell| cell.contains(|c| letters.contains(c)));
    let is_english = !has("çğıöşüÇĞİÖŞÜ")
        && (has("qwxQWX") || pupils >= TELLING_LENGTH)
        && !cells.any(|cell| Words::of(cell).has("adi soyad* sinif* isim okul* ortaokulu cinsiyet*"));
    if is_english { Alphabet::English } else { Alphabet::Turkish }
}
