//! What the description of the API says besides its routes.

use axum::http::StatusCode;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, RefOr, ResponseBuilder};

use super::ErrorBody;

#[derive(OpenApi)]
#[openapi(servers((url = "/api/v1")), security(("token" = [])), components(schemas(ErrorBody)))]
struct Frame;

pub fn of(paths: openapi::OpenApi) -> openapi::OpenApi {
    let mut description = Frame::openapi().merge_from(paths);
    description
        .components
        .get_or_insert_default()
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let error = ResponseBuilder::new()
        .description("An error")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for item in description.paths.paths.values_mut() {
        for operation in [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten() {
            for (status, response) in &mut operation.responses.responses {
                // OpenAPI requires a description. The operation's summary has said all but the status.
                if let RefOr::T(response) = response
                    && let Some(reason) = status.parse().ok().as_ref().and_then(StatusCode::canonical_reason)
                {
                    reason.clone_into(&mut response.description);
                }
            }
            operation.responses.responses.insert("default".to_owned(), error.clone().into());
            // Handlers in different files share names, and these must be unique.
            operation.operation_id = operation
                .summary
                .as_ref()
                .map(|summary| summary.to_lowercase().replace(['\'', ','], "").replace(' ', "_"));
        }
    }
    description
}
