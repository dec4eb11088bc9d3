//! Importing a class list into the register, and into a tournament.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::Upload;
use crate::app::admin::backups;
use crate::app::core::blocking::run_blocking;
use crate::app::core::fields;
use crate::app::players::namesakes;
use crate::app::{App, Applicant, Error, Identity, Organiser, Result, Topic};
use crate::files::columns::{Corrections, Layout};
use crate::files::roster::{self, Pupil, Remark, Role, class};
use crate::files::sheet::Place;
use crate::store::backups::Cause;
use crate::store::imports::{self, ImportId, ImportKind, Trace};
use crate::store::players::{self, schools};
use crate::store::{Db, HistoryEvent, entries};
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
    /// These rows are imported. `None` takes every row that can be taken.
    pub ticked: Option<HashSet<usize>>,
}

pub struct RosterPlan {
    pub layouts: Vec<Layout<Role>>,
    pub remarks: Vec<(Place, Remark)>,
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
    pub effect: RowEffect,
    pub ticked: bool,
    /// The school as the list spells it. The player is stored with that, so that it can be separated later.
    spelling: Option<String>,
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
    Nothing,
    Invalid(Error),
}

impl RosterRow {
    pub fn can_be_ticked(&self) -> bool {
        !matches!(self.effect, RowEffect::Nothing | RowEffect::Invalid(_))
    }
}

pub async fn plan_roster(
    app: &App,
    _: &Organiser,
    upload: &Arc<Upload>,
    choices: &RosterChoices,
) -> Result<RosterPlan> {
    plan(&mut *app.store.read().await?, upload, choices).await
}

pub async fn import_roster(
    app: &App,
    by: &Organiser,
    upload: &Arc<Upload>,
    choices: &RosterChoices,
) -> Result<ImportId> {
    backups::back_up(app, Cause::Import).await?;
    let tournament = upload.target.tournament();
    let mut change = app.change(by).await?;
    let RosterPlan { mut rows, schools_alike, .. } = plan(&mut change, upload, choices).await?;
    rows.retain(|row| row.ticked);
    if rows.is_empty() {
        return Err(Error::NothingToImport);
    }
    let identities: Vec<Identity> = rows.iter().map(|row| row.identity).collect();
    let in_use: HashSet<String> = rows.iter().filter_map(|row| row.spelling.as_deref()).map(school_key).collect();
    for (spelling, name) in &schools_alike {
        if in_use.contains(&school_key(spelling)) && !choices.schools_apart.contains(spelling) {
            let school = schools::ids_of(&mut change, [Some(name.as_str())]).await?.pop().flatten();
            schools::insert(&mut change, spelling, school).await?;
        }
    }
    let mut new = Vec::new();
    let mut changed = Vec::new();
    let mut updates = HashMap::new();
    for RosterRow { identity, effect, pupil, spelling, .. } in rows {
        let as_spelt = |details: PlayerDetails| PlayerDetails { school: spelling.or(details.school), ..details };
        match (identity, effect) {
            (Identity::Known(id), RowEffect::Updates { before, after }) => {
                changed.push(PlayerRecord { id, details: as_spelt(after.clone()) });
                updates.insert(id, [before, after]);
            }
            (_, RowEffect::Registers) => new.push(as_spelt(pupil.details)),
            _ => {}
        }
    }
    let created = players::insert(&mut change, &new).await?;
    change.update_players(&changed).await?;
    let mut everyone = Identity::resolve(identities.into_iter(), &created);
    let mut entered = HashSet::new();
    if let Some(tournament) = tournament {
        change.check_undrawn(tournament).await?;
        entered.extend(change.enter_players(tournament, &everyone).await?);
    }
    everyone.sort_unstable();
    everyone.dedup();
    let trace = |&player: &PlayerId| Trace {
        player,
        created: created.binary_search(&player).is_ok(),
        entered: entered.contains(&player),
        update: updates.remove(&player),
    };
    let traces: Vec<Trace> = everyone.iter().map(trace).collect();
    let id = imports::insert(&mut change, ImportKind::Players, tournament, traces.len()).await?;
    imports::add_traces(&mut change, id, &traces).await?;
    change.log(tournament, HistoryEvent::Imported(ImportKind::Players, traces.len())).await?;
    change.announce(Topic::All);
    change.commit().await?;
    app.uploads.forget(upload);
    Ok(id)
}

async fn plan(db: &mut Db, upload: &Arc<Upload>, choices: &RosterChoices) -> Result<RosterPlan> {
    let register = players::listed(db).await?;
    let schools = schools::all(db).await?;
    let entered = match upload.target.tournament() {
        Some(id) => Some(entries::of(db, id).await?.iter().map(|entrant| entrant.player.id).collect()),
        None => None,
    };
    let upload = Arc::clone(upload);
    let choices = choices.clone();
    run_blocking(move || {
        compare(roster::read(&upload.sheets, &choices.corrections), &choices, &schools, &register, entered.as_ref())
    })
    .await
}

fn compare(
    mut roster: roster::Roster,
    choices: &RosterChoices,
    schools: &Schools,
    register: &[PlayerRecord],
    entered: Option<&HashSet<PlayerId>>,
) -> RosterPlan {
    let given = |typed: &str| Some(tidy(typed)).filter(|typed| !typed.is_empty());
    let class = class::parse(&choices.class).or(given(&choices.class));
    let school = given(&choices.school);
    for Pupil { details, .. } in &mut roster.pupils {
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
        let (known, identity) =
            namesake.map_or((Vec::new(), Identity::New), |namesake| (namesake.known, namesake.identity));
        let same = known.iter().find(|player| identity == Identity::Known(player.id));
        let effect = match (fields::player(&pupil.details), same) {
            (Err(error), _) => RowEffect::Invalid(error),
            (Ok(_), None) => RowEffect::Registers,
            (Ok(read), Some(same)) => match merged(&same.details, read, pupil.has_surname_cell) {
                after if after != same.details => RowEffect::Updates { before: same.details.clone(), after },
                _ if entered.is_some_and(|entered| !entered.contains(&same.id)) => RowEffect::Enters,
                _ => RowEffect::Nothing,
            },
        };
        let identity = same.map_or(Identity::New, |same| Identity::Known(same.id));
        let wanted = choices.ticked.as_ref().map_or(pupil.repeats.is_none(), |ticked| ticked.contains(&index));
        let row = RosterRow {
            index,
            pupil,
            known,
            has_namesake,
            identity,
            effect,
            ticked: false,
            spelling: spellings[index].take(),
        };
        RosterRow { ticked: wanted && row.can_be_ticked(), ..row }
    };
    RosterPlan {
        rows: roster.pupils.into_iter().enumerate().map(row).collect(),
        layouts: roster.layouts,
        remarks: roster.remarks,
        schools_alike,
    }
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
fn merged(known: &PlayerDetails, read: PlayerDetails, is_surname_sure: bool) -> PlayerDetails {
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
    }
}
