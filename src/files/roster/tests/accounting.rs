//! The one rule: every word of the source is read, or is shown as left out.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::text::names::loose;

const GIVEN: [&str; 6] = ["Ada", "Işıl", "Miraç Ali", "ÇAĞRI", "ece", "Walid"];

/// In each layout, `@` stands for a name, `^` for one with the surname first, and `%` for a class.
const LAYOUTS: [&str; 24] = [
    "@\n@",
    "1. @ %\n2) @ (%)",
    "@, @ ve @",
    "%: @, @\n@",
    "KIZLAR\n@\nERKEKLER\n@",
    "Göl Ortaokulu\n✅ @\n👉 @",
    "@ - Dağ İlkokulu",
    "^\n^",
    "Merhaba hocam, bizden @ katılacak",
    "[12.03.2026 10:15] Sevgi Dal: @, @",
    "İyi çalışmalar\n@",
    "Danışman Öğretmen: @",
    "Kızlar\tErkekler\n@\t@\n\t@",
    "Ad Soyad;Sınıf\n@;%\n@, @;%\n;%",
    "Okul,1. Öğrenci,2. Öğrenci,Veli\nGöl,@,@,@",
    "No   Adı Soyadı          Sınıf\n12   @   %\n     @",
    "S.No Öğrenci No Adı Soyadı Cinsiyeti\n1 412 @ Kız\n2 87 @ Erkek",
    "Sıra\nAdı Soyadı\nSınıfı\n1\n@\n%\n2\n@",
    "@\n%\n@\n%",
    "%;%\n@;@",
    "@\t%\t@",
    "Toplam Öğrenci Sayısı : 2 @",
    "@ Göl Ortaokulu\n@ Göl Ortaokulu",
    "@ (@)",
];

/// Fills layouts with names, each with a surname that no other has. Returns the text and the surnames.
fn list(layouts: &[&str], givens: &[&str]) -> (String, Vec<String>) {
    let mut text = String::new();
    let mut surnames = Vec::new();
    for sign in layouts.join("\n").chars() {
        let letters = [surnames.len() / 10, surnames.len() % 10].map(|digit| char::from(b"bcdfgklmnz"[digit % 10]));
        let surname = format!("Yal{}ova{}", letters[0], letters[1]);
        let given = givens[surnames.len() % givens.len()];
        match sign {
            '@' => text.extend([given, " ", &surname]),
            '^' => text.extend([&surname, ", ", given]),
            '%' => text.push_str(["5/A", "6-b", "10İ"][surnames.len() % 3]),
            _ => text.push(sign),
        }
        surnames.extend("@^".contains(sign).then_some(surname));
    }
    (text, surnames)
}

/// Whether the word went into a pupil, a heading of some or a check, or else is shown as not read.
fn is_accounted_for(word: &str, roster: &Roster) -> bool {
    let has = |text: &str| loose(text).contains(&loose(word));
    let is_shown = |line: &Line| [Fate::LeftOut, Fate::SetAside].into_iter().any(|fate| line.with_fate(fate).any(has));
    roster.pupils.iter().any(|pupil| has(&pupil.details.particulars())) || roster.lines.iter().any(is_shown)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_name_vanishes_unreported_however_layouts_are_mixed(
        layouts in prop::collection::vec(prop::sample::select(&LAYOUTS[..]), 1..6),
        givens in prop::collection::vec(prop::sample::select(&GIVEN[..]), 1..4),
    ) {
        let (text, surnames) = list(&layouts, &givens);
        let roster = roster(&text);
        for surname in &surnames {
            prop_assert!(is_accounted_for(surname, &roster), "{} in\n{}", surname, text);
        }
        if roster.is_plain_list() {
            prop_assert_eq!(roster.players().count(), surnames.len());
        }
    }

    #[test]
    fn any_text_gives_names_and_never_a_national_id(
        text in "(Ad|Soyadı|No|Sınıf|7/A|7\\. Sınıf|Şubesi|Toplam|Kızlar|Ortaokulu| ve |:| 10000000146 |İ|ı|[0-9,().\t-]|\\PC| | |;|\n|\n){1,60}",
    ) {
        if let Ok(book) = open_pasted(text.as_bytes()) {
            for pupil in read(&book, &Corrections::new()).unwrap().pupils {
                prop_assert!(pupil.details.name.contains(char::is_alphabetic));
                prop_assert!(!pupil.details.particulars().contains("10000000146"));
            }
        }
    }
}
