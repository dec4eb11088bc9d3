//! The register of players, kept from one tournament to the next.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::iter;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::namesakes;
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, Applicant, Error, Field, Flaw, Identity, Organiser, Result};
use crate::store::backups::Cause;
use crate::store::players::erasure;
use crate::store::players::schools;
use crate::store::{Db, HistoryEvent, entries, players};
use crate::text;
use crate::text::names::{compare, loose};
use crate::text::surnames::carry_over;
use crate::tournament::{DrawError, Format, PlayerDetails, PlayerId, PlayerRecord};

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// All of these words must stand somewhere in a player's details. It has at most 120 characters.
    pub q: String,
    #[param(inline)]
    pub order: PlayerOrder,
}

impl Search {
    /// Refuses a search that is longer than any name, since each of its words is compared with every player.
    pub fn checked(self) -> Result<Self> {
        Field::Search.check_length(&self.q).map(|()| self)
    }

    pub fn text_of(details: &PlayerDetails) -> String {
        loose(&format!("{} {} {}", details.name, details.affiliation(), details.number.as_deref().unwrap_or_default()))
    }

    /// Tells of a player's [`Self::text_of`] whether it is wanted.
    pub fn finder(&self) -> impl Fn(&str) -> bool + use<> {
        let wanted: Vec<String> = loose(&self.q).split_whitespace().map(str::to_owned).collect();
        // A letter after a number is that of a class, as in `7/A`, and any other is an initial.
        let follows_a_number: Vec<bool> =
            iter::once(false).chain(wanted.iter().map(|word| word.bytes().all(|byte| byte.is_ascii_digit()))).collect();
        move |text| wanted.iter().zip(&follows_a_number).all(|(word, &is_a_class)| has_word(text, word, is_a_class))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerOrder {
    #[default]
    Name,
    Class,
    Number,
    School,
}

impl PlayerOrder {
    fn compare(self, a: &PlayerDetails, b: &PlayerDetails) -> Ordering {
        let blanks_last = |a: &Option<String>, b: &Option<String>| match (a, b) {
            (Some(a), Some(b)) => compare(a, b),
            _ => a.is_none().cmp(&b.is_none()),
        };
        let first = match self {
            Self::Name => Ordering::Equal,
            Self::Class => blanks_last(&a.class, &b.class).then_with(|| blanks_last(&a.school, &b.school)),
            Self::Number => blanks_last(&a.number, &b.number),
            Self::School => blanks_last(&a.school, &b.school).then_with(|| blanks_last(&a.class, &b.class)),
        };
        first.then_with(|| compare(&a.name, &b.name))
    }
}

pub async fn search(app: &App, _: &Organiser, search: &Search) -> Result<Vec<PlayerRecord>> {
    let mut found = players::listed(&mut *app.store.read().await?).await?;
    let finds = search.finder();
    found.retain(|player| finds(&Search::text_of(&player.details)));
    found.sort_by(|a, b| search.order.compare(&a.details, &b.details));
    Ok(found)
}

pub async fn get(app: &App, _: &Organiser, id: PlayerId) -> Result<PlayerRecord> {
    players::get(&mut *app.store.read().await?, id).await?.ok_or(Error::NotFound)
}

/// Registers those who are new, and returns everyone who was not left out.
pub async fn add(app: &App, by: &Organiser, applicants: &[Applicant]) -> Result<Vec<PlayerId>> {
    if applicants.is_empty() {
        return Err(Field::Names.flaw(Flaw::Missing));
    }
    let mut change = app.change(by).await?;
    let admitted = change.admit(applicants).await?;
    change.commit().await?;
    Ok(admitted)
}

/// Replaces a player's details. A surname that is left out or left as it was follows the name, and a blank one is
/// forgotten. Consent that is left out stays as it was.
pub async fn edit(app: &App, by: &Organiser, id: PlayerId, typed: &PlayerDetails) -> Result<PlayerRecord> {
    let mut change = app.change(by).await?;
    let old = players::get(&mut change, id).await?.ok_or(Error::NotFound)?.details;
    let surname = if typed.surname.is_none() || typed.surname == old.surname {
        old.surname.as_deref().and_then(|surname| carry_over(surname, &old.name, &typed.name))
    } else {
        typed.surname.clone()
    };
    let details = fields::player(&PlayerDetails { surname, consent: typed.consent.or(old.consent), ..typed.clone() })?;
    if details.name != old.name {
        erasure::unmark(&mut change, id).await?;
    }
    change.mend_capitals(details.school.as_deref()).await?;
    change.update_players(&[PlayerRecord { id, details }]).await?;
    let player = players::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    change.log(None, HistoryEvent::PlayerEdited(id)).await?;
    change.place_again(id).await?;
    change.commit().await?;
    Ok(player)
}

/// Names those of these players who exist, with namesakes told apart.
pub(in crate::app) async fn labels(db: &mut Db, ids: &[PlayerId]) -> Result<HashMap<PlayerId, String>> {
    let players = players::among(db, ids).await?;
    let details: Vec<&PlayerDetails> = players.iter().map(|player| &player.details).collect();
    Ok(players.iter().map(|player| player.id).zip(text::namesakes::labels(&details)).collect())
}

/// Tournaments that are already drawn keep the player, so that their results stay whole. A ladder that goes on marks
/// them as gone.
pub async fn remove(app: &App, by: &Organiser, id: PlayerId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    players::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    change.take_off_ladders(None, id).await?;
    entries::delete_undrawn(&mut change, &[id], None).await?;
    players::unlist(&mut change, &[id]).await?;
    change.log(None, HistoryEvent::PlayerRemoved(id)).await?;
    change.commit().await
}

/// Whether a player's details hold a searched word. A single letter or digit would be found inside almost anything, so
/// a letter must begin a word, and a digit or a letter that `is_a_class` must be one.
fn has_word(text: &str, word: &str, is_a_class: bool) -> bool {
    match word.as_bytes() {
        [only] if only.is_ascii_digit() || is_a_class => text.split(' ').any(|own| own == word),
        [_] => text.split(' ').any(|own| own.starts_with(word)),
        _ => text.contains(word),
    }
}

impl Change {
    pub(in crate::app) async fn admit(&mut self, applicants: &[Applicant]) -> Result<Vec<PlayerId>> {
        if applicants.len() > Format::MOST_PLAYERS {
            return Err(Error::Draw(DrawError::TooManyPlayers { most: Format::MOST_PLAYERS }));
        }
        if applicants.iter().any(|applicant| applicant.identity.is_none()) {
            let schools = schools::all(self).await?;
            let respelt = |each: &Applicant| Applicant { details: schools.respell(each.details.clone()), ..*each };
            let respelt: Vec<Applicant> = applicants.iter().map(respelt).collect();
            let namesakes = namesakes::find(&respelt, &players::listed(self).await?);
            if namesakes.iter().any(|namesake| applicants[namesake.index].identity.is_none()) {
                return Err(Error::Namesakes(namesakes));
            }
        }
        let identity = |applicant: &Applicant| applicant.identity.unwrap_or(Identity::New);
        let new = applicants.iter().filter(|applicant| identity(applicant) == Identity::New);
        let new: Vec<PlayerDetails> = new.map(|applicant| fields::player(&applicant.details)).collect::<Result<_>>()?;
        let registered = players::insert(self, &new).await?;
        let admitted = Identity::resolve(applicants.iter().map(identity), &registered);
        if !registered.is_empty() {
            self.log(None, HistoryEvent::PlayersRegistered(registered)).await?;
        }
        Ok(admitted)
    }
}
