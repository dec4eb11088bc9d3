//! Where the browser breaks long printouts into sheets.

use serde_json::json;

use crate::client::Api;
use crate::teacher::Teacher;

#[tokio::test]
#[ignore = "needs a browser"]
async fn no_sheet_of_long_rounds_has_only_the_heading() {
    let teacher = Teacher::arrives().await;
    let names: Vec<String> = (10..100).map(|n| format!("Öğrenci No{n}")).collect();
    let api = Api::of(&teacher.server);
    let path = api.tournament(json!({"format": "swiss"}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    api.play_round(&path);
    api.must("POST", &format!("{path}/rounds"), &json!({}));
    teacher.open(&format!("{path}/print/pairings")).await;
    let sheets = teacher.prints().await;
    assert!(sheets.len() > 1 && sheets.iter().all(|sheet| sheet.contains("Öğrenci")), "{sheets:?}");
    assert_eq!(sheets.concat().matches("Öğrenci").count(), 2 * names.len());
}
