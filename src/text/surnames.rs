//! Which words of a name are the surname, and the name as a visitor sees it.

use super::names::loose;
use super::schools::is_school;

/// Shortens a name to what a visitor may read. A known `surname` is cut to its initial, as in `Nazlı Su I.`. Without
/// one, only the first given name is written out, as in `Oya G. E.`.
pub fn shorten(name: &str, surname: Option<&str>) -> String {
    let parts = Parts::of(name);
    let known = surname.and_then(|surname| parts.without(surname));
    let (given, surname) = known.or_else(|| parts.marked()).unwrap_or_else(|| {
        let words = parts.0.concat();
        // In `Kaya / Can` either word may be the surname.
        let written_out = usize::from(parts.0.first().is_some_and(|first| first.len() > 1) || words.len() == 1);
        (words[..written_out].to_vec(), words[written_out..].to_vec())
    });
    let written = given.into_iter().map(|word| if is_initial(word) { initial(word) } else { word.to_owned() });
    let short: Vec<String> = written.chain(surname.into_iter().map(initial)).collect();
    if short.is_empty() { name.chars().take(1).collect() } else { short.join(" ") }
}

/// Cuts every word of a name to its initial, as in `N. S. I.`.
pub fn initials(name: &str, surname: Option<&str>) -> String {
    shorten(name, surname).split(' ').map(initial).collect::<Vec<_>>().join(" ")
}

/// Returns the surname where the way of writing shows it, as in `YILMAZ Ayşe` and `Çelik, Naz`.
pub fn marked_surname(name: &str) -> Option<String> {
    Parts::of(name).marked().map(|(_, surname)| surname.join(" "))
}

/// Returns the first word of a name that has several.
pub fn first_word(name: &str) -> Option<String> {
    if let [first, _, ..] = Parts::of(name).0.concat()[..] { Some(first.to_owned()) } else { None }
}

/// Whether the name has the words of this surname.
pub fn has_surname(name: &str, surname: &str) -> bool {
    position(&words(name), &words(surname)).is_some()
}

/// Returns the surname of a corrected name: the same words if it still has them, or else those in their place.
pub fn carry_over(surname: &str, old_name: &str, new_name: &str) -> Option<String> {
    if has_surname(new_name, surname) {
        return Some(surname.to_owned());
    }
    let [surname, old, new] = [surname, old_name, new_name].map(words);
    let start = position(&old, &surname)?;
    let end = start + surname.len();
    let is_rest_as_it_was = new.len() == old.len() && new[..start] == old[..start] && new[end..] == old[end..];
    is_rest_as_it_was.then(|| new[start..end].join(" "))
}

/// The given names and the surname.
type Split<'a> = (Vec<&'a str>, Vec<&'a str>);

/// The runs of words that may be the name, without the notes around them, and whether a comma parts them.
struct Parts<'a>(Vec<Vec<&'a str>>, bool);

impl<'a> Parts<'a> {
    fn of(name: &'a str) -> Self {
        let mut runs = Vec::new();
        let mut has_comma = false;
        for (piece, end) in pieces(name) {
            // A number ends the name, as in `12 Ali Kaya 7-A Şubesi`.
            let is_number = |word: &&str| word.starts_with(char::is_numeric);
            let all = words(piece);
            let run: Vec<&str> = all
                .iter()
                .copied()
                .skip_while(is_number)
                .take_while(|word| !is_number(word) && !is_label(word))
                .collect();
            let is_only_a_class = all.first().is_some_and(is_number) && run.iter().all(|word| is_initial(word));
            let is_note = !runs.is_empty()
                && (all.first().is_some_and(is_number)
                    || name.starts_with(char::is_uppercase) && !piece.contains(char::is_uppercase));
            if !run.is_empty() && !is_only_a_class && !is_note && !is_school(&run.join(" ")) {
                has_comma |= runs.is_empty() && end == Some(',');
                runs.push(run);
            }
        }
        // After a whole name, only a comma leads on to more of it.
        runs.truncate(if has_comma || runs.first().is_some_and(|first| first.len() == 1) { 2 } else { 1 });
        if runs.is_empty() {
            runs.extend(
                Some(words(name)).filter(|words| words.first().is_some_and(|word| !word.starts_with(char::is_numeric))),
            );
        }
        Self(runs, has_comma)
    }

    fn without(&self, surname: &str) -> Option<Split<'a>> {
        let mut given = self.0.concat();
        let surname = words(surname);
        let start = position(&given, &surname)?;
        let surname = given.drain(start..start + surname.len()).collect();
        Some((given, surname))
    }

    fn marked(&self) -> Option<Split<'a>> {
        if let ([surname, given], true) = (&self.0[..], self.1) {
            return Some((given.clone(), surname.clone()));
        }
        let is_shouted = |word: &&str| !is_initial(word) && !word.contains(char::is_lowercase);
        let (surname, given): Split = self.0.concat().into_iter().partition(is_shouted);
        let stands_out = given.iter().any(|word| word.contains(char::is_lowercase));
        (stands_out && !surname.is_empty()).then_some((given, surname))
    }
}

/// Cuts a name at commas, slashes and spaced dashes, and drops what is in brackets. Each piece comes with the sign that
/// ends it.
fn pieces(name: &str) -> Vec<(&str, Option<char>)> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut is_in_brackets = false;
    for (at, sign) in name.char_indices() {
        let end = at + sign.len_utf8();
        let is_dash = "-–—".contains(sign) && (name[..at].ends_with(' ') || name[end..].starts_with(' '));
        let is_in_a_class = sign == '/' && name[..at].ends_with(char::is_numeric);
        if is_dash || ",;/|([{<)]}>".contains(sign) && !is_in_a_class {
            pieces.extend((!is_in_brackets).then_some((&name[start..at], Some(sign))));
            is_in_brackets = "([{<".contains(sign) || is_in_brackets && !")]}>".contains(sign);
            start = end;
        }
    }
    pieces.extend((!is_in_brackets).then_some((&name[start..], None)));
    pieces
}

/// Splits at every sign but an apostrophe, and inside `AyşeYılmaz`.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c)) {
        while let Some(seam) = seam(rest) {
            words.push(&rest[..seam]);
            rest = &rest[seam..];
        }
        words.push(rest);
    }
    words.retain(|word| word.starts_with(char::is_alphanumeric));
    words
}

/// Finds a capital that begins a second word. A prefix as short as that of `McCarthy` is no word.
fn seam(word: &str) -> Option<usize> {
    let mut pairs = word.chars().zip(word.char_indices().skip(1)).skip(2);
    pairs.find(|&(before, (_, letter))| before.is_lowercase() && letter.is_uppercase()).map(|(_, (at, _))| at)
}

/// Finds the last place at which `words` has the `wanted` ones, whatever their capitals.
fn position(words: &[&str], wanted: &[&str]) -> Option<usize> {
    let is_wanted = |run: &[&str]| run.iter().map(|word| loose(word)).eq(wanted.iter().map(|word| loose(word)));
    if wanted.is_empty() { None } else { words.windows(wanted.len()).rposition(is_wanted) }
}

/// Whether the word introduces a pupil's number.
fn is_label(word: &str) -> bool {
    matches!(loose(word).trim_end_matches(char::is_numeric), "no" | "nr" | "numara")
}

fn is_initial(word: &str) -> bool {
    word.chars().count() == 1
}

fn initial(word: &str) -> String {
    word.chars().take(1).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_known_surname_a_visitor_reads_one_given_name() {
        for (name, short) in [
            ("Işıl Gizlisoy", "Işıl G."),
            ("Oya Gökmen Erdem", "Oya G. E."),
            ("Oya Gökmen-Erdem", "Oya G. E."),
            ("IŞIL GİZLİSOY", "IŞIL G."),
            ("ali kaya", "ali k."),
            ("YILMAZ Ayşe", "Ayşe Y."),
            ("Ayşe Nur YILMAZ", "Ayşe Nur Y."),
            ("M.Öztürk", "M. Ö."),
            ("M. Ali Kaya", "M. A. K."),
            ("Çelik,Naz", "Naz Ç."),
            ("çelik, naz", "naz ç."),
            ("KAYA, Ali Can", "Ali Can K."),
            ("Gökmen Erdem, Oya", "Oya G. E."),
            ("Ayşe_Yılmaz", "Ayşe Y."),
            ("AyşeYılmaz", "Ayşe Y."),
            ("Kaya / Can", "K. C."),
            ("Liam O'Brien", "Liam O."),
            ("Oyuncu3 Kupa12", "Oyuncu3 K."),
            ("Deniz", "Deniz"),
            ("12", "1"),
        ] {
            assert_eq!(shorten(name, None), short, "{name}");
        }
    }

    #[test]
    fn a_note_around_the_name_is_left_out() {
        for name in [
            "Ali Kaya (yedek oyuncu)",
            "Ali Kaya [yedek]",
            "(yedek) Ali Kaya",
            "Ali Kaya, yedek",
            "Ali Kaya 7/A",
            "Ali Kaya, 7/A",
            "Ali Kaya No:123",
            "123 Ali Kaya 7-A Şubesi",
            "7A - Ali Kaya",
            "Ali Kaya / Gazi",
            "Ali Kaya - Gazi Ortaokulu",
            "Ali Kaya, Gazi İ.O.",
            "Gazi Ortaokulu - Ali Kaya",
            "Ali Kaya Gazi Ortaokulu",
        ] {
            assert!(shorten(name, None).starts_with("Ali K."), "{name}: {}", shorten(name, None));
        }
    }

    #[test]
    fn a_known_surname_is_cut_wherever_it_stands() {
        for (name, surname, short) in [
            ("Nazlı Su Işıkdere", "IŞIKDERE", "Nazlı Su I."),
            ("Yılmaz Ayşe Nur", "Yılmaz", "Ayşe Nur Y."),
            ("Oya Gökmen Erdem", "Gökmen Erdem", "Oya G. E."),
            ("Can Ali Can", "Can", "Can Ali C."),
            ("Oya Gökmen Erdem", "Kaya", "Oya G. E."),
        ] {
            assert_eq!(shorten(name, Some(surname)), short);
        }
    }

    #[test]
    fn a_corrected_name_keeps_its_surname_in_its_place() {
        assert_eq!(carry_over("Yılmz", "Yılmz Ayşe", "Yılmaz Ayşe").as_deref(), Some("Yılmaz"));
        assert_eq!(carry_over("Yılmaz", "Yılmaz Ayşe", "Ayşe Nur Yılmaz").as_deref(), Some("Yılmaz"));
        assert_eq!(carry_over("Yılmz", "Yılmz Ayşe", "Ayşe Yılmaz"), None);
    }
}
