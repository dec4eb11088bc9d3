//! Schools: their spellings, renaming and merging.

use serde_json::json;

use crate::client::{Api, Browser};
use crate::events::finished;
use crate::support::Server;

const TWO_SPELLINGS: &str = "Name;School\nAda Ak;Gazi İlkokulu\nCan Er;Gazi İ.O.";

#[test]
fn an_import_offers_a_short_spelling_as_the_full_one_and_remembers_it() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let preview = browser.upload("/players/files", "file", TWO_SPELLINGS.as_bytes());
    assert_eq!(preview.texts("[name=apart] option"), ["The same: Gazi İlkokulu", "Another school"]);
    browser.press(&preview, "Import the ticked", &[]);
    api.must("POST", "/players", &json!({"name": "Efe Su", "school": "gazi i.o."}));
    assert_eq!(api.column("/players", "school"), json!(vec!["Gazi İlkokulu"; 3]));
    browser.imports("/players/files", "Name;School\nNaz Ay;Gazi İ.O.");
    browser.submit("/schools", "Separate", &[]);
    assert_eq!(api.column("/players", "school"), json!(["Gazi İlkokulu", "Gazi İ.O.", "Gazi İ.O.", "Gazi İ.O."]));
}

#[test]
fn schools_that_were_kept_apart_are_merged_and_separated_again() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    for (name, school) in [("Ada Ak", "Gazi İlkokulu"), ("Can Er", "Gazi İ.O.")] {
        api.must("POST", "/players", &json!({"name": name, "school": school}));
    }
    let page = browser.submit("/schools", "Merge as “Gazi İlkokulu”", &[]);
    assert_eq!(api.column("/players", "school"), json!(vec!["Gazi İlkokulu"; 2]));
    browser.press(&page, "Separate", &[]);
    assert_eq!(api.column("/players", "school"), json!(["Gazi İlkokulu", "Gazi İ.O."]));
}

#[test]
fn a_new_name_reaches_finished_events_and_may_not_be_another_schools() {
    let (_server, api, mut browser) = finished();
    assert!(browser.submit("/schools?school=1", "Rename", &[("name", "dağ")]).text("main .problem").contains("merge"));
    browser.submit("/schools?school=1", "Rename", &[("name", "Göl Ortaokulu")]);
    assert_eq!(browser.get("/events/1/teams?best=2").text("tbody th"), "Dağ | Göl Ortaokulu");
    assert_eq!(api.must("POST", "/players", &json!({"name": "Su Er", "school": "Göl"}))["school"], "Göl Ortaokulu");
}
