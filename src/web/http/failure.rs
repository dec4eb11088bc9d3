//! From an error to a status. The words come later, from a layer that knows the language.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::messages;
use crate::app::Error;
use crate::text::Language;
use crate::tournament::DrawError;

/// Returns an error's status, and a code that programs may rely on.
pub fn classify(error: &Error) -> (StatusCode, &'static str) {
    let refused = StatusCode::UNPROCESSABLE_ENTITY;
    match error {
        Error::NotFound | Error::PracticeBoardGone => (StatusCode::NOT_FOUND, "not_found"),
        Error::Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
        Error::Network(_) => (StatusCode::CONFLICT, "network"),
        Error::Invalid(..) | Error::DrawsInKnockout | Error::NotByEvenings | Error::Seeds(_) => (refused, "invalid"),
        Error::UnknownPlayer(_) => (refused, "unknown_player"),
        Error::UnknownEvent(_) => (refused, "unknown_event"),
        Error::Namesakes(_) | Error::NamesakesUnanswered => (refused, "namesakes"),
        Error::Draw(DrawError::RoundUndecided) => (StatusCode::CONFLICT, "round_undecided"),
        Error::Draw(DrawError::NoRoundsLeft) => (StatusCode::CONFLICT, "no_rounds_left"),
        Error::Draw(DrawError::Repeats) => (StatusCode::CONFLICT, "no_pairing"),
        Error::Draw(DrawError::TieAtTheCut) => (StatusCode::CONFLICT, "tie_at_cut"),
        Error::Draw(DrawError::NoPlaceLeft) => (StatusCode::CONFLICT, "no_place_left"),
        Error::NoLadderRunning => (StatusCode::CONFLICT, "no_ladder_running"),
        Error::RepairInUse => (StatusCode::CONFLICT, "repair_in_use"),
        Error::AlreadyEntered | Error::BothEntered(_) | Error::BothInRound(..) => {
            (StatusCode::CONFLICT, "already_entered")
        }
        Error::SchoolExists(_) => (StatusCode::CONFLICT, "school_exists"),
        Error::NoPlanFits => (StatusCode::UNPROCESSABLE_ENTITY, "no_plan_fits"),
        Error::EndTooSoon => (StatusCode::CONFLICT, "end_too_soon"),
        Error::AlreadyLeft => (StatusCode::CONFLICT, "already_left"),
        Error::Draw(_) => (refused, "field_size"),
        Error::NotPlayable => (refused, "not_playable"),
        Error::Refused(_) => (refused, "refused"),
        Error::AlreadyDrawn | Error::CategoryDrawn(_) => (StatusCode::CONFLICT, "already_drawn"),
        Error::HasResults => (StatusCode::CONFLICT, "has_results"),
        Error::Stale | Error::ChangedMeanwhile => (StatusCode::CONFLICT, "stale"),
        Error::BegunOnBoard => (StatusCode::CONFLICT, "begun_on_board"),
        Error::NothingToRedo => (StatusCode::CONFLICT, "nothing_to_redo"),
        Error::PlayerAbsent => (StatusCode::CONFLICT, "player_absent"),
        Error::NothingToUndo => (StatusCode::CONFLICT, "nothing_to_undo"),
        Error::LaterResults(_) | Error::Unconfirmed(_) => (StatusCode::CONFLICT, "later_results"),
        Error::File(_) | Error::Trf(_) | Error::Archive(_) | Error::BadBackup(_) => (refused, "unreadable_file"),
        Error::NothingToImport => (refused, "nothing_to_import"),
        Error::UploadGone => (StatusCode::GONE, "upload_gone"),
        Error::PreviewOutdated => (StatusCode::CONFLICT, "preview_outdated"),
        Error::ImportInUse => (StatusCode::CONFLICT, "import_in_use"),
        Error::PracticeClosed => (StatusCode::FORBIDDEN, "practice_closed"),
        Error::NothingToReview => (StatusCode::NOT_FOUND, "nothing_to_review"),
        Error::PuzzleGone => (StatusCode::NOT_FOUND, "puzzle_gone"),
        Error::WrongPassword => (StatusCode::UNAUTHORIZED, "unauthorized"),
        Error::LinkExpired | Error::InvitationExpired => (StatusCode::GONE, "link_expired"),
        Error::Throttled(_) => (StatusCode::TOO_MANY_REQUESTS, "throttled"),
        Error::Storage(_) => (StatusCode::INSUFFICIENT_STORAGE, "storage"),
        Error::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        if let Self::Internal(cause) = &self {
            tracing::error!(%cause, "a request failed");
        }
        let mut response = classify(&self).0.into_response();
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}

/// A failed request, in words.
pub struct Failure {
    pub code: &'static str,
    pub message: String,
}

impl Failure {
    /// Explains an error that a handler returned or that the framework raised, but not a page of our own.
    pub fn of(response: &Response, l: Language) -> Option<Self> {
        if let Some(error) = response.extensions().get::<Arc<Error>>() {
            return Some(Self { code: classify(error).1, message: messages::error(l, error, None) });
        }
        let is_page =
            response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        let code = match response.status() {
            status if is_page || status < StatusCode::BAD_REQUEST => return None,
            StatusCode::UNAUTHORIZED => "unauthorized",
            StatusCode::FORBIDDEN => "forbidden",
            StatusCode::NOT_FOUND => "not_found",
            StatusCode::METHOD_NOT_ALLOWED => "method_not_allowed",
            StatusCode::PAYLOAD_TOO_LARGE => "too_large",
            status if status.is_server_error() => "internal",
            _ => "malformed",
        };
        Some(Self { code, message: messages::status(l, response.status()) })
    }
}
