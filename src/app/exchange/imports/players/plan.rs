//! What importing a class list would do, row by row.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::app::core::fields;
use crate::app::players::namesakes;
use crate::app::{Applicant, Error, Identity};
use crate::files::columns::Corrections;
use crate::files::roster::{Pupil, Role, Roster, class};
use crate::text::names::{loose, tidy};
use crate::text::schools::{alike, likeness};
use crate::text::surnames::has_surname;
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord, Schools, school_key};

#[derive(Clone, Default)]
pub struct RosterChoices {
    pub corrections: Corrections<Role>,
    /// This class is given to the rows that name none.
    pub class: String,
    pub school: String,
    /// These spellings are schools of their own, whatever they look like.
    pub schools_apart: HashSet<String>,
    /// These say, by row, who the user has said a namesake is.
    pub identities: HashMap<usize, Identity>,
    /// This answers for every doubtful namesake who has no answer: `true` says that they are the registered pupil.
    pub all_are_known: Option<bool>,
    /// These rows are imported. `None` takes every row that is not in doubt.
    pub ticked: Option<HashSet<usize>>,
    /// These rows had no box when the others were ticked, and so are not unticked by choice.
    pub without_box: HashSet<usize>,
}

pub struct RosterPlan {
    /// This is the list as it was read. Its pupils have moved into the rows.
    pub source: Roster,
    pub rows: Vec<RosterRow>,
    /// Each new spelling that looks like another school's name, with that name.
    pub schools_alike: Vec<(String, String)>,
}

pub struct RosterRow {
    /// Counts the plan's rows from 0.
    pub index: usize,
    pub pupil: Pupil,
    /// These registered players have the same name.
    pub known: Vec<PlayerRecord>,
    /// Another row has the same name.
    pub has_namesake: bool,
    pub identity: Identity,
    /// The user has given the identity.
    pub is_answered: bool,
    pub effect: RowEffect,
    pub ticked: bool,
    /// The school as the list spells it. The player is stored with that, so that it can be separated later.
    pub(super) spelling: Option<String>,
}

pub enum RowEffect {
    Registers,
    /// The row has details that the register lacks, or newer ones.
    Updates {
        before: PlayerDetails,
        after: PlayerDetails,
    },
    /// The row only enters a registered player in the tournament.
    Enters,
    /// The row may or may not be a registered player's, and only the user can say.
    Asks,
    Nothing,
    Invalid(Error),
}

impl RosterRow {
    pub fn can_be_ticked(&self) -> bool {
        !matches!(self.effect, RowEffect::Nothing | RowEffect::Invalid(_))
    }
}

pub(super) fn compare(
    mut roster: Roster,
    choices: &RosterChoices,
    schools: &Schools,
    register: &[PlayerRecord],
    entered: Option<&HashSet<PlayerId>>,
) -> RosterPlan {
    let given = |typed: &str| Some(tidy(typed)).filter(|typed| !typed.is_empty());
    let class = given(&class::respell(&choices.class));
    let school = given(&choices.school);
    let names: HashSet<&str> = register.iter().map(|player| player.details.name.as_str()).collect();
    for Pupil { details, cell, .. } in &mut roster.pupils {
        // A player may be registered with a note in their name, and an export has them so.
        if let Some(whole) = cell.take_if(|cell| names.contains(cell.as_str())) {
            details.name = whole;
        }
        details.class = details.class.take().or_else(|| class.clone());
        details.school = details.school.take().or_else(|| school.clone());
    }
    let mut spellings: Vec<Option<String>> = roster.pupils.iter().map(|pupil| pupil.details.school.clone()).collect();
    let schools_alike = name_schools(&mut roster.pupils, schools, &choices.schools_apart);
    let applicant = |(index, pupil): (usize, &Pupil)| Applicant {
        details: pupil.details.clone(),
        identity: choices.identities.get(&index).copied(),
    };
    let applicants: Vec<Applicant> = roster.pupils.iter().enumerate().map(applicant).collect();
    let mut namesakes = namesakes::find(&applicants, register).into_iter().peekable();
    let row = |(index, pupil): (usize, Pupil)| {
        let namesake = namesakes.next_if(|namesake| namesake.index == index);
        let has_namesake = namesake.is_some();
        let is_doubtful = namesake.as_ref().is_some_and(|namesake| namesake.is_doubtful);
        let (known, identity) = match namesake {
            Some(namesake) if is_doubtful && choices.all_are_known == Some(false) => (namesake.known, Identity::New),
            Some(namesake) => (namesake.known, namesake.identity),
            None => (Vec::new(), Identity::New),
        };
        let is_answered = choices.identities.contains_key(&index) || is_doubtful && choices.all_are_known.is_some();
        let same = known.iter().find(|player| identity == Identity::Known(player.id));
        let effect = match (fields::player(&pupil.details), same) {
            (Err(error), _) => RowEffect::Invalid(error),
            _ if is_doubtful && !is_answered => RowEffect::Asks,
            (Ok(_), None) => RowEffect::Registers,
            (Ok(read), Some(same)) => match merged(&same.details, read, pupil.has_surname_cell) {
                after if after != same.details => RowEffect::Updates { before: same.details.clone(), after },
                _ if entered.is_some_and(|entered| !entered.contains(&same.id)) => RowEffect::Enters,
                _ => RowEffect::Nothing,
            },
        };
        let identity = same.map_or(Identity::New, |same| Identity::Known(same.id));
        let ticked = choices.ticked.as_ref().filter(|_| !choices.without_box.contains(&index));
        let wanted = ticked.map_or(pupil.doubt.is_none(), |ticked| ticked.contains(&index));
        let row = RosterRow {
            index,
            pupil,
            known,
            has_namesake,
            identity,
            is_answered,
            effect,
            ticked: false,
            spelling: spellings[index].take(),
        };
        RosterRow { ticked: wanted && row.can_be_ticked(), ..row }
    };
    let rows = std::mem::take(&mut roster.pupils).into_iter().enumerate().map(row).collect();
    RosterPlan { source: roster, rows, schools_alike }
}

/// Gives each pupil's school the name that it will be stored by. Returns the new spellings that look like another
/// school's, which are taken for it unless they are kept `apart`.
fn name_schools(pupils: &mut [Pupil], known: &Schools, apart: &HashSet<String>) -> Vec<(String, String)> {
    let mut first_spellings: BTreeMap<String, String> = BTreeMap::new();
    for spelling in pupils.iter_mut().filter_map(|pupil| pupil.details.school.as_mut()) {
        *spelling = match known.find(spelling) {
            Some((_, school)) => school.name.clone(),
            None => first_spellings.entry(school_key(spelling)).or_insert_with(|| spelling.clone()).clone(),
        };
    }
    let by_likeness: HashMap<String, &str> =
        known.all().iter().map(|school| (likeness(&school.name), school.name.as_str())).collect();
    let new = || first_spellings.values().map(String::as_str);
    let mut pairs: BTreeMap<&str, &str> = alike(new()).into_iter().collect();
    pairs.extend(new().filter_map(|spelling| Some((spelling, *by_likeness.get(&likeness(spelling))?))));
    for spelling in pupils.iter_mut().filter_map(|pupil| pupil.details.school.as_mut()) {
        if let Some(&name) = pairs.get(spelling.as_str()).filter(|_| !apart.contains(spelling)) {
            name.clone_into(spelling);
        }
    }
    pairs.into_iter().map(|(spelling, name)| (spelling.to_owned(), name.to_owned())).collect()
}

/// Merges a row into a registered player's details. The register's spelling of the name stays, since the organiser may
/// have corrected it, and so does its surname unless the row is sure of another.
pub(in crate::app) fn merged(known: &PlayerDetails, read: PlayerDetails, is_surname_sure: bool) -> PlayerDetails {
    let known = known.clone();
    let surname = read.surname.filter(|surname| has_surname(&known.name, surname));
    let overrules = is_surname_sure && surname.as_deref().map(loose) != known.surname.as_deref().map(loose);
    PlayerDetails {
        surname: if overrules { surname.or(known.surname) } else { known.surname.or(surname) },
        name: known.name,
        class: read.class.or(known.class),
        number: read.number.or(known.number),
        gender: read.gender.or(known.gender),
        school: read.school.or(known.school),
        consent: read.consent.or(known.consent),
    }
}
