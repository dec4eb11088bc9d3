use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

/// A posted form that has a file in it.
#[derive(Default)]
pub struct Parts {
    by_name: HashMap<String, Bytes>,
    /// These are all the files of the form, each with its name.
    pub files: Vec<(String, Bytes)>,
    /// Reading stopped at the limit, so the file and what follows it are missing.
    pub is_too_large: bool,
}

impl Parts {
    pub fn text(&self, name: &str) -> String {
        self.by_name.get(name).map(|bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_default()
    }

    /// Returns the uploaded file. A browser sends an empty part where no file was chosen.
    pub fn file(&self, name: &str) -> Option<&Bytes> {
        self.by_name.get(name).filter(|bytes| !bytes.is_empty())
    }

    async fn fill(&mut self, mut form: Multipart) -> Result<(), MultipartError> {
        while let Some(part) = form.next_field().await? {
            let field = part.name().unwrap_or_default().to_owned();
            let file = part.file_name().filter(|name| !name.is_empty()).map(str::to_owned);
            let bytes = part.bytes().await?;
            self.files.extend(file.map(|name| (name, bytes.clone())));
            self.by_name.insert(field, bytes);
        }
        Ok(())
    }
}

impl<S: Send + Sync> FromRequest<S> for Parts {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let mut parts = Self::default();
        match parts.fill(Multipart::from_request(request, state).await.map_err(IntoResponse::into_response)?).await {
            Ok(()) => Ok(parts),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Ok(Self { is_too_large: true, ..parts }),
            Err(error) => Err(error.into_response()),
        }
    }
}

/// Returns the body limit for a route that takes a file. Its handler must ask who is posting before it reads the body.
pub fn upload_limit(largest_file: usize) -> DefaultBodyLimit {
    const FORM_AROUND_THE_FILE: usize = 64 << 10;
    DefaultBodyLimit::max(largest_file + FORM_AROUND_THE_FILE)
}
