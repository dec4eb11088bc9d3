//! What the description of the API says besides its routes.

use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};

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
