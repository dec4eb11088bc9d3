//! Correcting the class, gender and school that pupils played under, in one event and not in the register.

use std::collections::HashMap;

use crate::app::core::fields;
use crate::app::{App, Error, Organiser, Result, Topic, TournamentView};
use crate::store::entries::settling;
use crate::store::{HistoryEvent, players, tournaments};
use crate::tournament::{Background, PlayerId, TournamentId};

/// Returns what the register has now for each entrant of a tournament.
pub async fn in_register(app: &App, _: &Organiser, of: &TournamentView) -> Result<HashMap<PlayerId, Background>> {
    let ids: Vec<PlayerId> = of.entrants().iter().map(|entrant| entrant.player.id).collect();
    let players = players::among(&mut *app.store.read_once().await?, &ids).await?;
    Ok(players.into_iter().map(|player| (player.id, player.details.background())).collect())
}

/// Corrects these entrants of a tournament, also in its event's other categories. Those who are given what they have
/// already are left as they are.
pub async fn correct(app: &App, by: &Organiser, id: TournamentId, typed: &[(PlayerId, Background)]) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    let now: HashMap<PlayerId, Background> =
        state.entrants().iter().map(|entrant| (entrant.player.id, entrant.player.details.background())).collect();
    let mut changed = HashMap::new();
    for (player, background) in typed {
        let background = fields::background(background)?;
        if *now.get(player).ok_or(Error::UnknownPlayer(*player))? != background {
            changed.insert(*player, background);
        }
    }
    if changed.is_empty() {
        return Ok(());
    }
    let categories = tournaments::of_events(&mut change, &[state.tournament.event_id]).await?;
    let categories = change.states(&categories).await?;
    let entrants = categories.iter().flat_map(|category| category.entrants());
    let entries: Vec<_> = entrants.filter_map(|each| Some((each.id, changed.get(&each.player.id)?.clone()))).collect();
    settling::settle_as(&mut change, &entries).await?;
    let mut players: Vec<PlayerId> = changed.into_keys().collect();
    players.sort_unstable();
    change.log(id, HistoryEvent::EntriesCorrected(players)).await?;
    change.announce(Topic::All);
    change.commit().await
}
