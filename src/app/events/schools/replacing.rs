//! Putting a school's new list in the place of its earlier one, and reading off the differences.

use std::collections::{HashMap, HashSet};

use chrono::Local;

use crate::app::core::change::Change;
use crate::app::exchange::imports::merged;
use crate::app::players::namesakes;
use crate::app::{Applicant, EventView, Identity, Result};
use crate::files::entry_form::Listed;
use crate::store::{HistoryEvent, players};
use crate::text::names::{likeness, loose};
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Request, Roll, Status};
use crate::tournament::{EventId, PlayerDetails, PlayerId, PlayerRecord, TournamentId};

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

/// Where a pupil stands in the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub status: Status,
    pub category: Option<TournamentId>,
}

/// What a list does to one pupil.
pub struct Line {
    /// A pupil who is only on the earlier list has no row in this one.
    pub row: Option<usize>,
    pub details: PlayerDetails,
    /// A pupil who leaves the event has no placement.
    pub placement: Option<Placement>,
    pub difference: Difference,
    /// The pupil is taken for this registered one, and might be another.
    pub taken_for: Option<PlayerDetails>,
}

#[derive(PartialEq, Eq)]
pub enum Difference {
    None,
    Added,
    Changed(PlayerDetails, Option<Placement>),
    Dropped,
}

/// A pupil of the list, as the register now has them.
struct Registered {
    player: PlayerRecord,
    before: Option<PlayerDetails>,
}

/// A name that is this much like one which has left the list is taken for its correction. Where the first name is
/// another too, it must be closer, since twins share all the rest.
const LIKE_A_CORRECTION: f64 = 0.75;
const LIKE_A_CORRECTED_FIRST_NAME: f64 = 0.85;

impl Change {
    /// Saves the list. What the organiser has decided about a pupil holds, unless the school now asks something else
    /// for them.
    pub(super) async fn replace_list(&mut self, event: EventId, earlier: Delegation, list: List) -> Result<Vec<Line>> {
        let view = self.event(event).await?;
        let before = placements(&view, &earlier);
        let terms = view.arrangements.terms.clone().unwrap_or_default();
        let ids: Vec<TournamentId> = view.categories.iter().map(|category| category.tournament.id).collect();
        let pupils = self.register_list(&view, &earlier, &list).await?;
        let mut dropped = earlier.nominees.clone();
        let mut nominees = Vec::new();
        for ((_, listed), Registered { player, before }) in list.pupils.iter().zip(&pupils) {
            let old = dropped.extract_if(.., |old| old.player.id == player.id).next();
            let category = terms.category_for(&player.details, named(&view, listed), &ids);
            let request = (list.arrival != Arrival::ByHand).then(|| request(listed));
            let is_as_before = |old: &&Nominee| {
                let is_placed_as_asked = (old.nomination == Nomination::Reserve) == listed.is_reserve
                    && old.nomination != Nomination::TakenOut
                    && old.category == category;
                is_placed_as_asked || request.is_some() && old.request == request
            };
            if let Some(old) = old.as_ref().filter(is_as_before) {
                nominees.push(Nominee {
                    player: player.clone(),
                    request: request.or(old.request.clone()),
                    ..old.clone()
                });
                continue;
            }
            if old.is_some() || listed.is_reserve {
                self.take_out(&view, player.id).await?;
            }
            let nomination = if listed.is_reserve { Nomination::Reserve } else { Nomination::Waiting };
            let is_new = old.map_or(before.is_none(), |old| old.is_new);
            nominees.push(Nominee { player: player.clone(), category, nomination, request, is_new });
        }
        nominees.splice(..0, dropped.extract_if(.., |old| list.arrival != Arrival::Instead || old.request.is_none()));
        for nominee in &dropped {
            self.take_out(&view, nominee.player.id).await?;
        }

        let school = earlier.school.clone();
        let is_a_file = list.arrival != Arrival::ByHand;
        if is_a_file {
            self.log(None, HistoryEvent::SchoolListTaken { school: school.clone(), pupils: nominees.len() }).await?;
        }
        let answered = earlier.answered.filter(|_| !is_a_file).or(Some(Local::now().date_naive()));
        self.save_and_place(event, Delegation { school, teacher: list.teacher, answered, nominees }).await?;
        self.forget_unless_used(&dropped).await?;

        let after = placements(&self.event(event).await?, &self.delegation(event, &earlier.school).await?);
        let line = |((row, _), Registered { player, before: known }): (&(usize, Listed), Registered)| {
            let PlayerRecord { id, details } = player;
            let was_listed = earlier.nominees.iter().any(|old| old.player.id == id);
            let difference = match known.clone().filter(|_| was_listed) {
                None => Difference::Added,
                Some(known) if known == details && before.get(&id) == after.get(&id) => Difference::None,
                Some(known) => Difference::Changed(known, before.get(&id).copied()),
            };
            let is_a_namesake =
                |(_, other): &&(usize, Listed)| likeness(&other.details.name) == likeness(&details.name);
            let taken_for = known.filter(|known| {
                known.class.is_some() && known.class != details.class
                    || loose(&known.name) != loose(&details.name)
                    || !was_listed && list.pupils.iter().filter(is_a_namesake).count() > 1
            });
            Line { row: Some(*row), details, placement: after.get(&id).copied(), difference, taken_for }
        };
        let gone = dropped.into_iter().map(|Nominee { player, .. }| Line {
            row: None,
            placement: after.get(&player.id).copied(),
            details: player.details,
            difference: Difference::Dropped,
            taken_for: None,
        });
        Ok(list.pupils.iter().zip(pupils).map(line).chain(gone).collect())
    }

    /// Finds each pupil among their school's registered ones and brings those up to date, or else registers them.
    async fn register_list(&mut self, event: &EventView, earlier: &Delegation, list: &List) -> Result<Vec<Registered>> {
        let was_listed = |id: PlayerId| earlier.nominees.iter().any(|old| old.player.id == id);
        let mut register = players::listed(self).await?;
        register.retain(|player| player.details.is_from(&earlier.school));
        if list.arrival == Arrival::ByHand {
            // A typed name that the list has in another class is a second pupil's.
            let has_the_class = |player: &PlayerRecord| {
                list.pupils
                    .iter()
                    .any(|(_, new)| new.details.class.is_none() || new.details.class == player.details.class)
            };
            register.retain(|player| !was_listed(player.id) || has_the_class(player));
        }
        // Of two registered namesakes, the likelier is on the earlier list, or else was a grade below last year.
        register.sort_by_cached_key(|player| (!was_listed(player.id), grades_off(&player.details, list)));
        let terms = event.arrangements.terms.clone().unwrap_or_default();
        let applicant = |(row, listed): &(usize, Listed)| {
            let gender = listed.details.gender.or_else(|| terms.admission(named(event, listed)?).gender);
            let details = PlayerDetails { school: Some(earlier.school.clone()), gender, ..listed.details.clone() };
            Applicant { details, identity: list.strangers.contains(row).then_some(Identity::New) }
        };
        let applicants: Vec<Applicant> = list.pupils.iter().map(applicant).collect();
        let mut known: HashMap<usize, PlayerRecord> = HashMap::new();
        for namesake in namesakes::find(&applicants, &register) {
            let same = namesake.known.into_iter().find(|player| namesake.identity == Identity::Known(player.id));
            known.extend(same.map(|same| (namesake.index, same)));
        }

        for old in earlier.nominees.iter().filter(|_| list.arrival == Arrival::Instead) {
            let is_its_correction = |index: &usize| {
                let Applicant { details, identity } = &applicants[*index];
                identity.is_none() && !known.contains_key(index) && corrects(details, &old.player.details)
            };
            if known.values().all(|found| found.id != old.player.id) {
                let corrected = (0..applicants.len()).find(is_its_correction);
                known.extend(corrected.map(|index| (index, old.player.clone())));
            }
        }

        let strangers = (0..applicants.len()).filter(|index| !known.contains_key(index));
        let strangers: Vec<PlayerDetails> = strangers.map(|index| applicants[index].details.clone()).collect();
        let mut new_ids = players::insert(self, &strangers).await?.into_iter();
        let mut registered = Vec::new();
        for (index, Applicant { details: read, .. }) in applicants.into_iter().enumerate() {
            registered.extend(match known.remove(&index) {
                None => {
                    new_ids.next().map(|id| Registered { player: PlayerRecord { id, details: read }, before: None })
                }
                Some(PlayerRecord { id, details: known }) => {
                    let spelt = if was_listed(id) { respelt(&known, &read) } else { known.clone() };
                    let listed = &list.pupils[index].1;
                    let mut details = merged(&spelt, read, listed.has_surname_cell);
                    // The organiser may have corrected what the file only repeats.
                    if earlier.nominees.iter().any(|old| old.player.id == id && old.request == Some(request(listed))) {
                        details.gender = known.gender.or(details.gender);
                        if details.grade() != known.grade() {
                            details.class.clone_from(&known.class);
                        }
                    }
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

fn request(of: &Listed) -> Request {
    Request {
        is_reserve: of.is_reserve,
        category: of.category.clone(),
        grade: of.details.grade(),
        gender: of.details.gender,
    }
}

/// Returns how far a registered pupil is from being one grade below a pupil of their name on the list.
fn grades_off(known: &PlayerDetails, list: &List) -> Option<u8> {
    let (name, next) = (likeness(&known.name), known.grade()?.saturating_add(1));
    let namesakes = list.pupils.iter().filter(|(_, each)| likeness(&each.details.name) == name);
    namesakes.filter_map(|(_, each)| Some(each.details.grade()?.abs_diff(next))).min()
}

/// Whether a pupil of a new list reads like one of the earlier list, with a slip in the name mended.
fn corrects(read: &PlayerDetails, known: &PlayerDetails) -> bool {
    let [new, old] = [read, known].map(|details| loose(&details.name));
    let has_its_first_name = new.split(' ').next() == old.split(' ').next();
    let least = if has_its_first_name { LIKE_A_CORRECTION } else { LIKE_A_CORRECTED_FIRST_NAME };
    read.class.is_some()
        && read.class == known.class
        && read.gender.is_none_or(|gender| known.gender == Some(gender))
        && strsim::normalized_damerau_levenshtein(&new, &old) >= least
}

/// Returns the category that the list names for a pupil, if the event still has it.
fn named(event: &EventView, pupil: &Listed) -> Option<TournamentId> {
    let mut categories = event.categories.iter().map(|category| &category.tournament);
    categories.find(|category| Some(&category.setup.name) == pupil.category.as_ref()).map(|category| category.id)
}

/// Takes a school's correction of a name, unless that only loses Turkish letters which the organiser has put in.
fn respelt(known: &PlayerDetails, read: &PlayerDetails) -> PlayerDetails {
    let accents = |name: &str| name.chars().filter(|letter| !letter.is_ascii()).count();
    if known.name == read.name || loose(&known.name) == loose(&read.name) && accents(&read.name) < accents(&known.name)
    {
        return known.clone();
    }
    PlayerDetails { name: read.name.clone(), surname: read.surname.clone(), ..known.clone() }
}

fn placements(event: &EventView, delegation: &Delegation) -> HashMap<PlayerId, Placement> {
    let rolls = Roll::all(&event.states(), std::slice::from_ref(delegation));
    let members = rolls.iter().flat_map(|roll| &roll.members);
    members.map(|each| (each.player.id, Placement { status: each.status, category: each.category_id() })).collect()
}
