//! Deciding which runs of unknown words are names, by the labels, brackets and sentences around them.

use super::parts::{self, Meaning, Part};
use super::tokens::{Sign, Token};
use super::vocabulary::{CLOSING, HONORIFIC, OFFICE, OTHER_LABEL, TITLE, WITHDRAWAL};
use crate::files::roster::{Role, roles};

/// Takes the meaning of a name from the runs that are none.
pub(super) fn sift(line: &str, tokens: &[Token], parts: &mut Vec<Part>) {
    apply_labels(line, tokens, parts);
    drop_remarks(parts);
    drop_sentences(tokens, parts);
    // The one word before a school is its district, as in `Çankaya / Gazi Ortaokulu`.
    if let [district, dash, school] = &mut parts[..]
        && district.tokens.len() == 1
        && (&dash.meaning, &school.meaning) == (&Meaning::Sign(Sign::Dash), &Meaning::School)
    {
        set_names(std::slice::from_mut(district), &Meaning::Other);
    }
}

fn has(tokens: &[Token], parts: &[Part], vocabulary: &str) -> bool {
    parts.iter().any(|part| {
        part.meaning != Meaning::School && tokens[part.tokens.clone()].iter().any(|token| token.is(vocabulary))
    })
}

fn is_name(part: &Part) -> bool {
    part.meaning == Meaning::Name
}

fn set_names(parts: &mut [Part], meaning: &Meaning) {
    for part in parts.iter_mut().filter(|part| is_name(part)) {
        part.meaning = meaning.clone();
    }
}

/// Reads what follows a colon by the words before it, as in `Okul: Gazi` and `Danışman: Sevgi Ak`.
fn apply_labels(line: &str, tokens: &[Token], parts: &mut Vec<Part>) {
    set_labels_apart(tokens, parts);
    let colons: Vec<usize> = (0..parts.len()).filter(|&at| parts[at].meaning == Meaning::Sign(Sign::Colon)).collect();
    let is_wording = |part: &&Part| matches!(part.meaning, Meaning::Name | Meaning::Common | Meaning::Other);
    let starts: Vec<usize> =
        colons.iter().map(|&colon| colon - label_length(tokens, &parts[..colon], is_wording)).collect();
    for (nth, (&start, &colon)) in starts.iter().zip(&colons).enumerate() {
        let next = starts.get(nth + 1).copied().unwrap_or(parts.len());
        let (label, rest) = parts[start..next].split_at_mut(colon - start);
        let (Some(first), Some(last)) = (label.first(), label.last()) else { continue };
        let wording = parts::text(line, tokens, &(first.tokens.start..last.tokens.end));
        let length = rest.iter().take_while(|part| part.meaning != Meaning::Sign(Sign::LineBreak)).count();
        let value = &mut rest[..length];
        let is_a_sender = is_name(first) && tokens[last.tokens.end - 1].is("ogretmen hoca hanim");
        let is_about_others =
            roles::is_about_others(wording) || has(tokens, label, OTHER_LABEL) && !roles::is_about_pupils(wording);
        let role = roles::of_heading(wording);
        // In `Veli Ak: 7/A` the first word is a pupil's name, and no parent is meant.
        let is_a_pupil = label.len() == 1 && is_name(first) && first.tokens.len() > 1 && !roles::is_heading(wording);
        if is_about_others && !is_a_sender && !is_a_pupil {
            value.iter_mut().filter(|part| !part.is_break()).for_each(|part| part.meaning = Meaning::Other);
            set_names(label, &Meaning::Other);
        } else if roles::is_heading(wording) {
            set_names(
                value,
                &match role {
                    Some(Role::School) if !value.iter().any(|part| part.meaning == Meaning::School) => Meaning::School,
                    Some(Role::Surname) => Meaning::Surname,
                    _ => Meaning::Name,
                },
            );
            for part in label {
                part.meaning = Meaning::Link;
            }
        } else if value.iter().any(is_name) || value.iter().all(Part::is_break) {
            set_names(label, &Meaning::Other);
        }
    }
}

/// Counts the parts at the end of these that make a label. A run of headings that was set apart is one by itself.
fn label_length(tokens: &[Token], before: &[Part], is_wording: fn(&&Part) -> bool) -> usize {
    let follows_a_name = matches!(before, [.., name, label] if is_name(name) && is_name(label));
    let is_code = |part: &&Part| tokens[part.tokens.start].key.iter().next().is_none();
    if follows_a_name { 1 } else { before.iter().rev().take_while(|part| is_wording(part) && !is_code(part)).count() }
}

/// In `Adı: Ada Ak Sınıfı: 7/A`, the run before the second colon is a name and then a label.
fn set_labels_apart(tokens: &[Token], parts: &mut Vec<Part>) {
    let mut has_colon = false;
    let mut apart = Vec::with_capacity(parts.len());
    for part in parts.drain(..) {
        let is_colon = part.meaning == Meaning::Sign(Sign::Colon);
        if is_colon && let Some(run) = apart.last_mut().filter(|run: &&mut Part| is_name(run)) {
            let label = tokens[run.tokens.clone()].iter().rev().take_while(|token| roles::is_heading_word(token.text));
            let (start, end) = (run.tokens.end - label.count(), run.tokens.end);
            if start < end && start > run.tokens.start + usize::from(!has_colon) {
                run.tokens.end = start;
                apart.push(Part { meaning: Meaning::Name, tokens: start..end });
            }
        }
        has_colon |= is_colon;
        apart.push(part);
    }
    *parts = apart;
}

/// Words in brackets are a remark, unless the line has no name but them.
fn drop_remarks(parts: &mut [Part]) {
    let mut is_inside = false;
    let in_brackets = |part: &Part| {
        is_inside =
            part.meaning == Meaning::Sign(Sign::Open) || is_inside && part.meaning != Meaning::Sign(Sign::Close);
        is_inside
    };
    let inside: Vec<bool> = parts.iter().map(in_brackets).collect();
    let is_a_list = parts.iter().zip(&inside).all(|(part, &inside)| inside || !is_name(part))
        && parts.iter().filter(|part| is_name(part)).count() > 1;
    for (part, _) in parts.iter_mut().zip(inside).filter(|&(_, inside)| inside && !is_a_list) {
        if matches!(part.meaning, Meaning::Name | Meaning::Common) {
            part.meaning = Meaning::Other;
        }
    }
}

/// Drops the words of titles, sentences and signatures. What follows a line's last colon is judged by itself.
fn drop_sentences(tokens: &[Token], parts: &mut [Part]) {
    for stretch in parts.split_mut(|part| matches!(part.meaning, Meaning::Sign(Sign::LineBreak | Sign::Colon))) {
        // All of `Beden Eğitimi ve Spor Öğretmeni` is an office.
        let is_an_office =
            stretch.last().is_some_and(|last| is_common(last) && tokens[last.tokens.start].is("ogretmeni muduru"))
                && !stretch.iter().any(|part| matches!(part.meaning, Meaning::Sign(_)));
        if is_an_office || has(tokens, stretch, TITLE) || has(tokens, stretch, WITHDRAWAL) {
            set_names(stretch, &Meaning::Other);
        }
        if let Some(closing) = stretch.iter().position(|part| is_common(part) && tokens[part.tokens.start].is(CLOSING))
        {
            set_names(&mut stretch[closing..], &Meaning::Other);
        }
        let has_capitals = stretch
            .iter()
            .any(|part| !part.is_break() && tokens[part.tokens.start].text.starts_with(char::is_uppercase));
        let is_sentence = has_capitals && stretch.iter().any(is_common);
        let has_a_class = stretch.iter().any(|part| matches!(part.meaning, Meaning::Class(_)));
        if has_a_class && !stretch.iter().any(is_common) {
            continue;
        }
        for clause in stretch.split_mut(Part::is_break) {
            sift_clause(tokens, clause, is_sentence);
        }
    }
}

fn is_common(part: &Part) -> bool {
    part.meaning == Meaning::Common
}

/// Among the words of a sentence, only two or more with capitals are a name. Among those of a heading none are.
fn sift_clause(tokens: &[Token], clause: &mut [Part], is_in_a_sentence: bool) {
    let commons: Vec<&Token> =
        clause.iter().filter(|part| is_common(part)).map(|part| &tokens[part.tokens.start]).collect();
    let is_heading = !commons.is_empty() && !commons.iter().any(|token| token.is_lower_case());
    let is_an_adults = commons.iter().any(|token| token.is(OFFICE) && !token.is("hocam") || token.is(HONORIFIC));
    for part in clause.iter_mut().filter(|part| is_name(part)) {
        let words = &tokens[part.tokens.clone()];
        let small = words.iter().filter(|word| word.is_lower_case()).count();
        let reads_as_sentence = words.len() > 4 && small > 2 || (2..words.len()).contains(&small) && words.len() > 3;
        if commons.is_empty() && !is_in_a_sentence && !reads_as_sentence {
            continue;
        }
        let start = words.windows(2).position(|pair| !pair.iter().any(Token::is_lower_case));
        match start.filter(|_| !is_heading && !is_an_adults) {
            Some(start) => {
                let length = words[start..].iter().take_while(|word| !word.is_lower_case()).count();
                part.tokens = part.tokens.start + start..part.tokens.start + start + length;
            }
            None => part.meaning = Meaning::Other,
        }
    }
}
