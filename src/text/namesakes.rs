//! Telling apart players whose names look the same.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use super::names::{compare, loose};
use crate::tournament::{Entrant, PlayerDetails, PlayerId, PlayerRecord};

/// Returns, for each of these players who has a namesake among them, the least that tells them apart: the class, the
/// school, both, or the pupil number. Where nothing on record does, it is `#` and their `place` in some list.
pub fn distinctions<N: Display>(players: &[&PlayerDetails], place: impl Fn(usize) -> N) -> Vec<Option<String>> {
    let mut bearers: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, player) in players.iter().enumerate() {
        bearers.entry(loose(&player.name)).or_default().push(index);
    }
    let mut distinctions = vec![None; players.len()];
    for group in bearers.into_values().filter(|group| group.len() > 1) {
        let namesakes: Vec<&PlayerDetails> = group.iter().map(|&index| players[index]).collect();
        for (&index, distinction) in group.iter().zip(tell_apart(&namesakes, |nth| place(group[nth]))) {
            distinctions[index] = Some(distinction);
        }
    }
    distinctions
}

/// Returns the [`distinctions`] of those who need one. The last resort is the number of their record, which is the same
/// in every list.
pub fn by_record(players: &[PlayerRecord]) -> HashMap<PlayerId, String> {
    let details: Vec<&PlayerDetails> = players.iter().map(|player| &player.details).collect();
    let told = players.iter().zip(distinctions(&details, |index| players[index].id));
    told.filter_map(|(player, distinction)| Some((player.id, distinction?))).collect()
}

/// Returns each player's name, with what tells them from any namesake among the others.
pub fn labels(players: &[&PlayerDetails]) -> Vec<String> {
    let label = |(player, distinction): (&&PlayerDetails, Option<String>)| match distinction {
        Some(distinction) => format!("{} ({distinction})", player.name),
        None => player.name.clone(),
    };
    players.iter().zip(distinctions(players, |index| index + 1)).map(label).collect()
}

/// Puts entrants in the order of their names. Namesakes keep one order, whatever their seeds.
pub fn sort_by_name(entrants: &mut [&Entrant]) {
    entrants
        .sort_by(|a, b| compare(&a.player.details.name, &b.player.details.name).then(a.player.id.cmp(&b.player.id)));
}

fn tell_apart<N: Display>(namesakes: &[&PlayerDetails], place: impl Fn(usize) -> N) -> Vec<String> {
    let ways: [fn(&PlayerDetails) -> Option<String>; 3] = [
        |player| player.class.clone(),
        |player| player.school.clone(),
        |player| Some(player.affiliation()).filter(|affiliation| !affiliation.is_empty()),
    ];
    for way in ways {
        if let Some(told) = namesakes.iter().map(|player| way(player)).collect::<Option<Vec<String>>>()
            && told.iter().collect::<HashSet<_>>().len() == told.len()
        {
            return told;
        }
    }
    let mut classmates: HashMap<String, Vec<Option<&String>>> = HashMap::new();
    for player in namesakes {
        classmates.entry(player.affiliation()).or_default().push(player.number.as_ref());
    }
    let tell = |(nth, player): (usize, &&PlayerDetails)| {
        let affiliation = player.affiliation();
        let numbers = &classmates[&affiliation];
        if numbers.len() == 1 && !affiliation.is_empty() {
            return affiliation;
        }
        let own =
            player.number.as_ref().filter(|&own| numbers.iter().filter(|&&other| other == Some(own)).count() == 1);
        let mark = own.map_or_else(|| format!("#{}", place(nth)), |number| format!("No {number}"));
        player.class.as_ref().map_or(mark.clone(), |class| format!("{class} · {mark}"))
    };
    namesakes.iter().enumerate().map(tell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pupil is a class, a school and a number, with commas between.
    fn told(pupils: &[&str]) -> Vec<String> {
        let pupil = |text: &&str| {
            let mut parts = text.split(',').map(|part| Some(part.to_owned()).filter(|part| !part.is_empty()));
            let mut next = || parts.next().flatten();
            PlayerDetails { class: next(), school: next(), number: next(), ..PlayerDetails::named("Ece K.") }
        };
        let pupils: Vec<PlayerDetails> = pupils.iter().map(pupil).collect();
        labels(&pupils.iter().collect::<Vec<_>>()).iter().map(|label| label.replace("Ece K.", "")).collect()
    }

    #[test]
    fn namesakes_get_the_least_that_tells_them_apart() {
        assert_eq!(told(&["7/A,Göl"]), [""]);
        assert_eq!(told(&["7/A,Göl", "7/B,Gazi"]), [" (7/A)", " (7/B)"]);
        assert_eq!(told(&["7/A,Göl", "7/A,Gazi"]), [" (Göl)", " (Gazi)"]);
        assert_eq!(told(&["7/A,Göl", "7/A,Gazi", "7/B,Göl"]), [" (7/A · Göl)", " (7/A · Gazi)", " (7/B · Göl)"]);
        assert_eq!(told(&["7/A,,12", "7/A,,40", "7/B,,5"]), [" (7/A · No 12)", " (7/A · No 40)", " (7/B)"]);
        assert_eq!(told(&["7/A", "7/A", ""]), [" (7/A · #1)", " (7/A · #2)", " (#3)"]);
    }
}
