//! axe-core over every kind of page, found by following the links of an event that has some of everything.

use std::collections::BTreeSet;

use serde_json::json;

use crate::teacher::Teacher;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Links that lead to no page.
const OTHER: [&str; 12] = [
    ".xlsx",
    ".docx",
    ".svg",
    "download=",
    "/language/",
    "/export",
    ".pgn",
    ".trf",
    "/data",
    "/backups/now",
    "/logo",
    "/assets/",
];
/// Pages that only a form or a QR code leads to.
const UNLINKED: &str = "/ /login /nowhere /events/1/projector /events/1/find?q=ada /players/2/merge?double=9 /imports/1 /matches/1?count=true /players/1/data/print /schools?school=1";

impl Teacher {
    /// What is serious on this page, or runs over the edge of a phone's screen.
    pub async fn faults(&self) -> Vec<String> {
        let axe = std::fs::read_to_string(format!("{ROOT}/.ci/node_modules/axe-core/axe.min.js")).unwrap();
        let script = axe
            + ";
            const grave = (await axe.run()).violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
            const faults = grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
            const { scrollWidth, clientWidth } = document.documentElement;
            if (scrollWidth > clientWidth && !location.pathname.includes('/print/')) faults.push('too wide');
            return faults.map((fault) => `${location.pathname} ${fault}`);";
        serde_json::from_value(
            self.browser.execute(&format!("return (async () => {{ {script} }})()"), Vec::new()).await.unwrap(),
        )
        .unwrap()
    }

    async fn links(&self) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].map((link) => link.pathname + link.search)";
        serde_json::from_value(self.browser.execute(script, vec![json!("a[href^='/']")]).await.unwrap()).unwrap()
    }
}

/// A route, except that each format of the fixture draws its bracket and its standings in a way of its own.
fn kind(link: &str) -> String {
    let path = link.split('?').next().unwrap();
    if path.ends_with("/bracket") || path.ends_with("/standings") {
        path.to_owned()
    } else {
        path.replace(char::is_numeric, "")
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn no_kind_of_page_has_a_serious_fault() {
    let mut teacher = Teacher::arrives().await;
    let mut faults = teacher.faults().await;
    teacher.open("/backups").await;
    teacher.chooses("backup", &format!("{ROOT}/tests/fixtures/releases/0.1.0/dokuztas.db")).await;
    teacher.click_on("//form[@action='/backups/upload']//button").await;
    teacher.sees("İlçe Günü").await;
    teacher.browser.set_window_size(500, 900).await.unwrap();

    let mut waiting: Vec<String> = UNLINKED.split(' ').map(str::to_owned).collect();
    waiting.extend((1..=4).map(|id| format!("/tournaments/{id}/bracket")));
    let mut kinds: BTreeSet<String> = waiting.iter().map(|link| kind(link)).collect();
    while let Some(link) = waiting.pop() {
        teacher.open(&link).await;
        teacher
            .browser
            .execute("document.querySelectorAll('details').forEach((each) => each.open = true)", Vec::new())
            .await
            .unwrap();
        faults.extend(teacher.faults().await);
        let links = teacher.links().await.into_iter().filter(|link| !OTHER.iter().any(|part| link.contains(part)));
        waiting.extend(links.filter(|link| kinds.insert(kind(link))));
    }
    assert!(kinds.len() > 60, "{kinds:?}");

    teacher.open("/tournaments/1/print/slips").await;
    teacher.open(&teacher.scans().await).await;
    faults.extend(teacher.faults().await);
    teacher.open("/players/files").await;
    teacher.chooses("file", &format!("{ROOT}/tests/fixtures/class-lists.xls")).await;
    for (path, button, next) in [
        ("", "//form[.//@name='file']//button", "//input[@type='checkbox']"),
        ("/tournaments/1/repairs", "//main//form[@method='post']//button[@name='undo']", "//button[@name='confirmed']"),
    ] {
        if !path.is_empty() {
            teacher.open(path).await;
        }
        teacher.click_on(button).await;
        teacher.find(next).await;
        faults.extend(teacher.faults().await);
    }
    assert_eq!(faults, [""; 0]);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn no_page_of_a_lesson_has_a_serious_fault() {
    let mut teacher = Teacher::arrives().await;
    teacher.browser.set_window_size(500, 900).await.unwrap();
    teacher.click("Yeni turnuva").await;
    teacher.fill("names", &crate::THIRTEEN.join("\n")).await;
    teacher.fill("boards", "3").await;
    teacher.fill("lesson_minutes", "80").await;
    teacher.sees("en geç bitiş").await;
    let mut faults = teacher.faults().await;
    teacher.click("Oluştur ve kurayı çek").await;
    teacher.counts("7", "4").await;
    teacher.counts("5", "5").await;
    teacher.click("Süre doldu").await;
    faults.extend(teacher.faults().await);
    for path in ["/events/1/projector", "/events/1/find?q=a", "/tournaments/1/print/take-home", "/tournaments/new"] {
        teacher.open(path).await;
        faults.extend(teacher.faults().await);
    }
    assert_eq!(faults, [""; 0]);
}
