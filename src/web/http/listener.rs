//! The listening socket, which can be moved between loopback and every address while the program runs.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};

use crate::app::Switch;

const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(200);

pub struct Listener {
    /// The socket is missing only while neither address can be bound.
    socket: Option<TcpListener>,
    is_open: bool,
    port: u16,
    requests: mpsc::Receiver<(bool, oneshot::Sender<io::Result<()>>)>,
    /// Keeps the channel open.
    switch: Switch,
}

impl Listener {
    /// Binds the port, where port 0 stands for any free one.
    pub async fn bind(port: u16, is_open: bool) -> io::Result<Self> {
        let socket = listen(port, is_open).await?;
        let (switch, requests) = mpsc::channel(1);
        Ok(Self { port: socket.local_addr()?.port(), socket: Some(socket), is_open, requests, switch })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn switch(&self) -> Switch {
        self.switch.clone()
    }

    async fn rebind(&mut self, is_open: bool) -> io::Result<()> {
        // The two addresses overlap, so the old socket must go first.
        self.socket = None;
        self.socket = Some(listen(self.port, is_open).await?);
        self.is_open = is_open;
        Ok(())
    }

    pub(super) async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            let outcome = match &self.socket {
                None => self.rebind(self.is_open).await,
                Some(socket) => tokio::select! {
                    accepted = socket.accept() => match accepted {
                        Ok(connection) => return connection,
                        Err(error) => Err(error),
                    },
                    Some((is_open, reply)) = self.requests.recv() => {
                        // Whoever asked may have gone.
                        drop(reply.send(self.rebind(is_open).await));
                        Ok(())
                    }
                },
            };
            if outcome.is_err() {
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

async fn listen(port: u16, is_open: bool) -> io::Result<TcpListener> {
    TcpListener::bind((if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)).await
}
