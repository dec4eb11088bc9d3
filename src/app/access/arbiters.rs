//! Inviting arbiters, giving them events, and dismissing them.

use super::accounts::{fingerprint, issue};
use crate::app::core::change::Change;
use crate::app::events::event;
use crate::app::{App, Error, Field, Organiser, Result, Secret, Topic};
use crate::store::accounts::{self, CredentialKind, UserId};
pub use crate::store::arbiters::Arbiter;
use crate::store::{HistoryEvent, arbiters};
use crate::tournament::EventId;
use crate::tournament::categories::arrangements::{Appointment, Arrangements};

pub async fn list(app: &App, _: &Organiser) -> Result<Vec<Arbiter>> {
    Ok(arbiters::all(&mut *app.store.read().await?).await?)
}

/// Makes a new arbiter of the event, and returns their invitation.
pub async fn invite(app: &App, by: &Organiser, event: EventId, name: &str) -> Result<Secret> {
    let name = Field::ArbiterName.required(name)?;
    let title = event::load(app, *by, event).await?.name().to_owned();
    let mut change = app.change(by).await?;
    let user = arbiters::insert(&mut change, &name).await?;
    change.set_duty(user, event, title, true).await?;
    change.invite(user).await
}

/// Invites an arbiter again, so that they can use another device. Their earlier invitation no longer works.
pub async fn invite_again(app: &App, by: &Organiser, user: UserId) -> Result<Secret> {
    app.change(by).await?.invite(user).await
}

pub async fn set_duty(app: &App, by: &Organiser, user: UserId, event: EventId, is_given: bool) -> Result<()> {
    let title = event::load(app, *by, event).await?.name().to_owned();
    let mut change = app.change(by).await?;
    change.set_duty(user, event, title, is_given).await?;
    change.take_over_boards(user, app.uptime.now()).await?;
    change.commit().await
}

pub async fn dismiss(app: &App, by: &Organiser, user: UserId) -> Result<()> {
    let mut change = app.change(by).await?;
    let name = change.arbiter_name(user).await?;
    arbiters::dismiss(&mut change, user).await?;
    change.take_over_boards(user, app.uptime.now()).await?;
    change.log(None, HistoryEvent::ArbiterDismissed { name }).await?;
    change.commit().await
}

/// Returns the name of the arbiter whom an invitation is for.
pub async fn invitee(app: &App, invitation: &str) -> Result<String> {
    let mut db = app.store.read().await?;
    let user = accounts::holder(&mut db, CredentialKind::Invitation, &fingerprint(invitation)).await?;
    Ok(accounts::get(&mut db, user.ok_or(Error::InvitationExpired)?).await?.name.unwrap_or_default())
}

/// Uses the invitation up, and returns a new session and the arbiter's events.
pub async fn accept_invitation(app: &App, invitation: &str, device: Option<&str>) -> Result<(Secret, Vec<EventId>)> {
    let mut db = app.store.write().await?;
    let hash = fingerprint(invitation);
    let user = accounts::holder(&mut db, CredentialKind::Invitation, &hash).await?.ok_or(Error::InvitationExpired)?;
    accounts::revoke(&mut db, &hash).await?;
    let accepted =
        (issue(&mut db, user, CredentialKind::Session, device).await?, arbiters::duties(&mut db, user).await?);
    db.commit().await?;
    app.revisions.announce(Topic::All);
    Ok(accepted)
}

impl Change {
    async fn arbiter_name(&mut self, user: UserId) -> Result<String> {
        arbiters::all(self)
            .await?
            .into_iter()
            .find(|arbiter| arbiter.id == user)
            .map(|arbiter| arbiter.name)
            .ok_or(Error::NotFound)
    }

    async fn set_duty(&mut self, user: UserId, id: EventId, event: String, is_given: bool) -> Result<()> {
        let name = self.arbiter_name(user).await?;
        arbiters::set_duty(self, user, id, is_given).await?;
        // The report names an arbiter also after they have lost their access.
        self.arrange(id, |Arrangements { officials, .. }| {
            if is_given && officials.iter().all(|official| official.name != name) {
                officials.push(Appointment { name: name.clone(), office: None });
            }
        })
        .await?;
        self.log(None, HistoryEvent::DutyChanged { name, event, is_given }).await
    }

    async fn invite(mut self, user: UserId) -> Result<Secret> {
        let name = self.arbiter_name(user).await?;
        accounts::revoke_all(&mut self, user, CredentialKind::Invitation).await?;
        let invitation = issue(&mut self, user, CredentialKind::Invitation, None).await?;
        self.log(None, HistoryEvent::ArbiterInvited { name }).await?;
        self.commit().await?;
        Ok(invitation)
    }
}
