//! What waits in memory between an upload and its import.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::{Error, Result};

/// A newer upload pushes out the oldest.
const MOST_KEPT: usize = 6;

pub struct Waiting<T>(Mutex<VecDeque<(String, Arc<T>)>>);

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

pub fn new_key() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}

impl<T> Waiting<T> {
    pub fn keep(&self, key: String, upload: T) {
        let mut all = self.all();
        all.truncate(MOST_KEPT - 1);
        all.push_front((key, Arc::new(upload)));
    }

    pub fn get(&self, key: &str) -> Result<Arc<T>> {
        self.all().iter().find(|(own, _)| own == key).map(|(_, upload)| Arc::clone(upload)).ok_or(Error::UploadGone)
    }

    pub fn forget(&self, key: &str) {
        self.all().retain(|(own, _)| own != key);
    }

    fn all(&self) -> MutexGuard<'_, VecDeque<(String, Arc<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
