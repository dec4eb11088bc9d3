//! Finding the pupils of a school's list in the register, and bringing their details up to date.

use std::collections::{HashMap, HashSet};

use crate::app::core::change::Change;
use crate::app::exchange::imports::merged;
use crate::app::players::namesakes;
use crate::app::{Applicant, EventView, Identity, Result};
use crate::files::entry_form::Listed;
use crate::store::players;
use crate::text::names::{likeness, loose};
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Request};
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord, TournamentId};

/// A name that is this much like one which has left the list is taken for its correction.
const LIKE_A_CORRECTION: f64 = 0.75;

pub(super) struct List {
    pub teacher: Option<String>,
    /// Each pupil comes with their row among those that were read.
    pub pupils: Vec<(usize, Listed)>,
    /// The pupils of these rows are not the registered ones whose names they have.
    pub strangers: HashSet<usize>,
    pub arrival: Arrival,
}

/// How a list stands to the school's earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Instead,
    Beside,
    /// The organiser has typed it, as from a telephone call, so the school's next file does not replace it.
    ByHand,
}

/// A pupil of the list, as the register now has them.
pub(super) struct Registered {
    pub player: PlayerRecord,
    pub before: Option<PlayerDetails>,
}

/// These are the registered pupils that have been found so far, by their indices on the list.
type Known = HashMap<usize, PlayerRecord>;

impl Change {
    /// Finds each pupil among their school's registered ones and brings those up to date, or else registers them.
    pub(super) async fn register_list(
        &mut self,
        event: &EventView,
        earlier: &Delegation,
        list: &List,
    ) -> Result<Vec<Registered>> {
        let terms = event.arrangements.terms.clone().unwrap_or_default();
        let read = |(_, listed): &(usize, Listed)| {
            let gender = listed.details.gender.or_else(|| terms.admission(named(event, listed)?).gender);
            PlayerDetails { school: Some(earlier.school.clone()), gender, ..listed.details.clone() }
        };
        let pupils: Vec<PlayerDetails> = list.pupils.iter().map(read).collect();
        let mut known = Known::new();
        list.find_on(earlier, &mut known, repeats);
        list.find_by_name(&pupils, earlier, players::listed(self).await?, &mut known);
        if list.arrival == Arrival::Instead {
            list.find_on(earlier, &mut known, corrects);
        }

        let strangers = (0..pupils.len()).filter(|index| !known.contains_key(index));
        let strangers: Vec<PlayerDetails> = strangers.map(|index| pupils[index].clone()).collect();
        let mut new_ids = players::insert(self, &strangers).await?.into_iter();
        let mut registered = Vec::new();
        for (index, (read, (_, listed))) in pupils.into_iter().zip(&list.pupils).enumerate() {
            registered.extend(match known.remove(&index) {
                None => {
                    new_ids.next().map(|id| Registered { player: PlayerRecord { id, details: read }, before: None })
                }
                Some(PlayerRecord { id, details: known }) => {
                    let details = match nominee(earlier, id) {
                        Some(old) => updated(old, read, listed),
                        None => merged(&known, read, listed.has_surname_cell),
                    };
                    Some(Registered { player: PlayerRecord { id, details }, before: Some(known) })
                }
            });
        }
        let is_changed = |each: &&Registered| each.before.as_ref().is_some_and(|before| *before != each.player.details);
        self.update_players(&registered.iter().filter(is_changed).map(|each| each.player.clone()).collect::<Vec<_>>())
            .await?;
        Ok(registered)
    }
}

impl List {
    fn is_open(&self, index: usize, known: &Known) -> bool {
        !known.contains_key(&index) && !self.strangers.contains(&self.pupils[index].0)
    }

    /// Gives each pupil of the `earlier` list who is not found yet the first open row that `is_theirs`.
    fn find_on(&self, earlier: &Delegation, known: &mut Known, is_theirs: fn(&PlayerDetails, &Nominee) -> bool) {
        for old in &earlier.nominees {
            if known.values().all(|found| found.id != old.player.id) {
                let mut open = (0..self.pupils.len()).filter(|&index| self.is_open(index, known));
                let own = open.find(|&index| is_theirs(&self.pupils[index].1.details, old));
                known.extend(own.map(|index| (index, old.player.clone())));
            }
        }
    }

    /// Looks the open rows up among the school's registered pupils.
    fn find_by_name(
        &self,
        pupils: &[PlayerDetails],
        earlier: &Delegation,
        mut register: Vec<PlayerRecord>,
        known: &mut Known,
    ) {
        let was_listed = |player: &PlayerRecord| nominee(earlier, player.id).is_some();
        // A typed name that the list has in another class is a second pupil's.
        let is_another = |player: &PlayerRecord| {
            self.arrival == Arrival::ByHand
                && was_listed(player)
                && pupils.iter().all(|new| new.class.is_some() && class_key(new) != class_key(&player.details))
        };
        register.retain(|player| {
            player.details.is_from(&earlier.school)
                && !is_another(player)
                && known.values().all(|found| found.id != player.id)
        });
        // Of two registered namesakes, the likelier is on the earlier list, or else was a grade below last year.
        register.sort_by_cached_key(|player| (!was_listed(player), grades_off(&player.details, pupils)));
        let applicant = |(index, details): (usize, &PlayerDetails)| Applicant {
            details: details.clone(),
            identity: (!self.is_open(index, known)).then_some(Identity::New),
        };
        let applicants: Vec<Applicant> = pupils.iter().enumerate().map(applicant).collect();
        for namesake in namesakes::find(&applicants, &register) {
            let same = namesake.known.into_iter().find(|player| namesake.identity == Identity::Known(player.id));
            known.extend(same.map(|same| (namesake.index, same)));
        }
    }
}

pub(super) fn request(of: &Listed) -> Request {
    let PlayerDetails { name, class, gender, consent, .. } = of.details.clone();
    Request { name, class, gender, consent, category: of.category.clone(), is_reserve: of.is_reserve }
}

/// Returns the category that the list names for a pupil, if the event still has it.
pub(super) fn named(event: &EventView, pupil: &Listed) -> Option<TournamentId> {
    let mut categories = event.categories.iter().map(|category| &category.tournament);
    categories.find(|category| Some(&category.setup.name) == pupil.category.as_ref()).map(|category| category.id)
}

fn nominee(on: &Delegation, player: PlayerId) -> Option<&Nominee> {
    on.nominees.iter().find(|old| old.player.id == player)
}

/// Returns a key that is equal for `7/B` and `7b`.
fn class_key(of: &PlayerDetails) -> Option<String> {
    of.class.as_deref().map(|class| loose(class).replace(' ', ""))
}

/// Whether a row is the one that brought this pupil, whatever the organiser has corrected since.
fn repeats(read: &PlayerDetails, old: &Nominee) -> bool {
    let has_another_number = read.number.as_ref().zip(old.player.details.number.as_ref()).is_some_and(|(a, b)| a != b);
    !has_another_number && old.request.as_ref().is_some_and(|was| was.name == read.name && was.class == read.class)
}

/// Whether a row is the one that brought this pupil, with a slip in the surname mended. Another first name may be a
/// twin's, and a pupil who will not play is more likely replaced than corrected.
fn corrects(read: &PlayerDetails, old: &Nominee) -> bool {
    let Some(was) = old.request.as_ref().filter(|_| old.nomination != Nomination::TakenOut) else { return false };
    let [new, old] = [&read.name, &was.name].map(|name| loose(name));
    read.class.is_some()
        && read.class == was.class
        && new.split(' ').next() == old.split(' ').next()
        && strsim::normalized_damerau_levenshtein(&new, &old) >= LIKE_A_CORRECTION
}

/// Returns how far a registered pupil is from being one grade below one of these `pupils` who has their name.
fn grades_off(known: &PlayerDetails, pupils: &[PlayerDetails]) -> Option<u8> {
    let (name, next) = (likeness(&known.name), known.grade()?.saturating_add(1));
    let namesakes = pupils.iter().filter(|each| likeness(&each.name) == name);
    namesakes.filter_map(|each| Some(each.grade()?.abs_diff(next))).min()
}

/// Returns the details of a pupil of the earlier list, with what the new one says that the earlier did not.
fn updated(old: &Nominee, mut read: PlayerDetails, listed: &Listed) -> PlayerDetails {
    let known = &old.player.details;
    read.class.take_if(|_| class_key(&listed.details) == class_key(known));
    if let Some(was) = &old.request {
        read.class.take_if(|_| was.class == listed.details.class);
        read.gender.take_if(|_| known.gender.is_some() && was.gender == listed.details.gender);
        read.consent.take_if(|_| was.consent == listed.details.consent);
        if was.name == read.name {
            return merged(known, read, false);
        }
    }
    merged(&respelt(known, &read), read, listed.has_surname_cell)
}

/// Takes a school's correction of a name, unless that only loses Turkish letters which the organiser has put in.
fn respelt(known: &PlayerDetails, read: &PlayerDetails) -> PlayerDetails {
    let accents = |name: &str| name.chars().filter(|letter| !letter.is_ascii()).count();
    let loses_letters = loose(&known.name) == loose(&read.name) && accents(&read.name) < accents(&known.name);
    if known.name == read.name || loses_letters {
        return known.clone();
    }
    PlayerDetails { name: read.name.clone(), surname: read.surname.clone(), ..known.clone() }
}
