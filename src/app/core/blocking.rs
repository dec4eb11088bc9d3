//! Keeping long computations off the threads that serve requests.

use crate::app::{Error, Result};

/// Runs work that grows with a file or a field on a thread of its own, so that other requests do not wait for it.
pub async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}
