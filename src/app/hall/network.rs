//! Letting the local network in, and the address that phones are given.

use std::io;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{TimeDelta, Utc};
use tokio::sync::{mpsc, oneshot};

use super::adapters;
use crate::app::{App, Error, Organiser, Result};
use crate::store::installation::{self, Lan};
use crate::store::{HistoryEvent, Store};

/// The switch outlasts a restart during the day, but not the night.
const OPEN_FOR: TimeDelta = TimeDelta::hours(14);

/// Asks whoever listens to let the network in or not, and to say how that went.
pub type Switch = mpsc::Sender<(bool, oneshot::Sender<io::Result<()>>)>;

#[derive(Default)]
pub struct Network {
    is_open: AtomicBool,
    /// The switch and the port are set once the program serves.
    switch: OnceLock<(Switch, u16)>,
}

impl Network {
    pub fn attach(&self, switch: Switch, port: u16, is_open: bool) {
        self.switch.get_or_init(|| (switch, port));
        self.is_open.store(is_open, Ordering::Relaxed);
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }

    pub fn url(&self, address: Ipv4Addr) -> String {
        format!("http://{address}:{}", self.switch.get().map_or(0, |&(_, port)| port))
    }
}

/// Returns the port that was last served on.
pub async fn last_port(database: &Path) -> Result<Option<u16>> {
    Ok(Store::port_in(database).await?)
}

pub async fn remember_port(app: &App, port: u16) -> Result<()> {
    let mut db = app.store.write().await?;
    installation::set_port(&mut db, port).await?;
    Ok(db.commit().await?)
}

/// Whether the organiser's switch still stands at open.
pub async fn is_wanted(app: &App) -> Result<bool> {
    Ok(installation::lan(&mut *app.store.read().await?).await?.until.is_some_and(|until| until > Utc::now()))
}

/// Returns the chosen address while this machine has it, or else the likeliest one.
pub async fn address(app: &App) -> Result<Option<Ipv4Addr>> {
    if !app.network.is_open() {
        return Ok(None);
    }
    let chosen = installation::lan(&mut *app.store.read().await?).await?.address;
    let addresses = adapters::addresses().into_iter().map(|(address, _)| address);
    Ok(addresses.min_by_key(|address| Some(address.to_string()) != chosen))
}

pub async fn switch(app: &App, by: &Organiser, is_open: bool, address: Option<Ipv4Addr>) -> Result<()> {
    if is_open != app.network.is_open() {
        let (switch, _) = app.network.switch.get().ok_or(Error::NotFound)?;
        let (reply, answer) = oneshot::channel();
        switch.send((is_open, reply)).await.map_err(Error::internal)?;
        answer.await.map_err(Error::internal)?.map_err(|error| Error::Network(error.to_string()))?;
        app.network.is_open.store(is_open, Ordering::Relaxed);
    }
    let mut change = app.change(by).await?;
    let address = address.map(|address| address.to_string()).or(installation::lan(&mut change).await?.address);
    installation::set_lan(&mut change, &Lan { until: is_open.then(|| Utc::now() + OPEN_FOR), address }).await?;
    change.log(None, HistoryEvent::NetworkOpened(is_open)).await?;
    change.commit().await
}
