//! The names of schools, and which of them are likely to mean the same one.

use std::collections::HashMap;

use super::names::loose;
use crate::tournament::Schools;

/// Each kind of school as one word, and the ways in which it is shortened or split. A longer one comes before any that
/// it ends in.
const KINDS: [(&str, &[&str]); 11] = [
    ("anadoluimamhatiplisesi", &["a i h l", "aihl", "anadolu ihl", "anadolu i h l"]),
    ("imamhatiportaokulu", &["i h o", "iho", "i h o o", "ihoo"]),
    ("imamhatiplisesi", &["i h l", "ihl"]),
    ("meslekiveteknikanadolulisesi", &["m t a l", "mtal"]),
    ("anadolulisesi", &["a l", "and lisesi", "and lis", "and l"]),
    ("fenlisesi", &["f l", "fl"]),
    ("ilkokulu", &["i o", "io", "ilkokul", "ilk okul", "ilkok", "ilk o"]),
    ("ortaokulu", &["o o", "oo", "ortaokul", "orta okul", "ortaok", "orta o", "ort"]),
    ("lisesi", &["lise", "lis"]),
    ("sporkulubu", &["s k", "sk"]),
    ("koleji", &["kolej"]),
];

/// Returns a key that is equal for `Gazi İ.O.`, `GAZI ILK OKULU` and `Gazi İlkokulu`.
pub fn likeness(school: &str) -> String {
    let words = loose(school);
    let written_out = KINDS.iter().find_map(|(kind, forms)| {
        let stem = forms.iter().find_map(|form| words.strip_suffix(form)?.strip_suffix(' '))?;
        Some(format!("{stem}{kind}"))
    });
    written_out.unwrap_or(words).replace(' ', "")
}

/// Returns the name of the `known` school that a spelling is or is likely to be, or else the spelling.
pub fn known_name(known: &Schools, spelling: String) -> String {
    let key = likeness(&spelling);
    let exact = known.find(&spelling).map(|(_, school)| school);
    exact
        .or_else(|| known.all().iter().find(|school| likeness(&school.name) == key))
        .map_or(spelling, |school| school.name.clone())
}

/// Whether the text ends as the name of a school does.
pub fn is_school(text: &str) -> bool {
    let key = likeness(text);
    text.contains(' ') && ["okulu", "lisesi", "koleji", "kulubu", "school", "club"].iter().any(|end| key.ends_with(end))
}

/// Pairs each of these names that is likely another's with that other, which is the one most fully written out.
pub fn alike<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, &'a str)> {
    let keyed: Vec<(&str, String)> = names.into_iter().map(|name| (name, likeness(name))).collect();
    let mut fullest: HashMap<&str, &str> = HashMap::new();
    for (name, key) in &keyed {
        let best = fullest.entry(key).or_insert(name);
        if fullness(name) > fullness(best) {
            *best = name;
        }
    }
    keyed.iter().map(|(name, key)| (*name, fullest[key.as_str()])).filter(|(name, best)| name != best).collect()
}

/// Counts a name's letters, then its Turkish ones, and then its small ones.
fn fullness(name: &str) -> [usize; 3] {
    let count = |is: fn(&char) -> bool| name.chars().filter(is).count();
    [count(|c| c.is_alphabetic()), count(|c| !c.is_ascii()), count(|c| c.is_lowercase())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_name_is_offered_as_the_full_one() {
        for (short, full) in [
            ("Gazi İ.O.", "Gazi İlkokulu"),
            ("GAZI ILK OKULU", "Gazi İlkokulu"),
            ("Çamlık O.O", "Çamlık Ortaokulu"),
            ("Camlik Ortaokulu", "Çamlık Ortaokulu"),
            ("Fatih İHO", "Fatih İmam Hatip Ortaokulu"),
            ("100.Yıl A.L.", "100. Yıl Anadolu Lisesi"),
        ] {
            assert_eq!(alike([short, "Göl Ortaokulu", full]), [(short, full)]);
        }
    }

    #[test]
    fn schools_of_another_kind_or_number_are_kept_apart() {
        assert_eq!(alike(["Gazi İ.O.", "Gazi O.O.", "Gazi İ.H.O.", "Gazi 2 İlkokulu", "Gazi"]), []);
    }
}
