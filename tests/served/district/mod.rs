//! A district's event, from the terms of entry to the report and the published results.

mod amending;
mod day;
mod entries;
mod honours;
mod publishing;
mod workbook;

use serde_json::json;

use crate::client::{Api, Browser, Page};
use crate::support::Server;

const GAZI: [&str; 5] = [
    "Ada,Akçay,5/A,Girl,,Main,Yes",
    "Naz,Gizlisoy,6/A,Girl,,Main,No",
    "Oya,Ünal,7/A,Girl,,Reserve,Yes",
    "Can,Erol,5/B,Boy,,Main,Yes",
    "Efe,Suna,8/B,Boy,,Main,Yes",
];
const GOL: [&str; 4] =
    ["Ece,Balcı,5/C,Girl,,,Yes", "Su,Doğru,6/C,Girl,,,Yes", "Ali,Fidan,7/C,Boy,,,Yes", "Veli,Hazar,8/C,Boy,,,Yes"];

/// An event whose first category is the middle schools' girls and second their boys, with two of each from a school.
struct District {
    server: Server,
    api: Api,
    organiser: Browser,
    blank: Vec<u8>,
}

/// Returns a finished event with schools' lists, a trophy, an objection and a report.
pub fn after_its_day() -> (Server, Api, Browser) {
    let District { server, api, organiser, .. } = honours::reported();
    (server, api, organiser)
}

impl District {
    fn set_up() -> Self {
        let server = Server::start();
        let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
        let terms = [
            ("event", "İlçe Kupası"),
            ("level", "middle"),
            ("per_category", "2"),
            ("schools", "Gazi Ortaokulu\n2\tGöl Ortaokulu\t0212 111 22 33\nÇamlık Ortaokulu"),
        ];
        assert_eq!(organiser.submit("/events/new/schools", "Create the event", &terms).status, 200);
        let blank = organiser.fetch("GET", "/events/1/entry-form.xlsx", &[], b"").into_body();
        Self { server, api, organiser, blank }
    }

    fn with_two_schools() -> Self {
        let mut district = Self::set_up();
        district.takes("Gazi Ortaokulu", "Sevgi Ak", &GAZI);
        district.takes("Göl Ortaokulu", "Nur Ay, Ali Er", &GOL);
        district
    }

    /// The better seed wins every match, and the seeds are in the order of entry.
    fn played() -> Self {
        let district = Self::with_two_schools();
        for category in ["/tournaments/1", "/tournaments/2"] {
            district.api.must(
                "PUT",
                category,
                &json!({"name": district.api.get(category)["name"], "format": "round_robin"}),
            );
            district.api.must("POST", &format!("{category}/rounds"), &json!({}));
            district.api.play_out(category);
        }
        district
    }

    fn form(&self, school: &str, teacher: &str, pupils: &[&str]) -> Vec<u8> {
        workbook::filled_in(&self.blank, school, teacher, pupils)
    }

    /// Drops files on the event, and returns their preview.
    fn drops(&mut self, files: &[(&str, &[u8])]) -> Page {
        let mut body = Vec::new();
        for (name, bytes) in files {
            let head = format!("--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n");
            body.extend([head.as_bytes(), bytes, b"\r\n"].concat());
        }
        body.extend(b"--edge--\r\n");
        self.organiser.request(
            "POST",
            "/events/1/schools",
            &[("Content-Type", "multipart/form-data; boundary=edge")],
            &body,
        )
    }

    /// Takes a school's form in, and returns the preview that it had.
    fn takes(&mut self, school: &str, teacher: &str, pupils: &[&str]) -> Page {
        let preview = self.drops(&[("form.xlsx", &self.form(school, teacher, pupils))]);
        let saved = self.organiser.press(&preview, "Save 1 list", &[]);
        assert_eq!(saved.text("main .notice"), "The lists are saved.");
        preview
    }

    fn entrants(&self, category: u32) -> Vec<String> {
        let entries = self.api.get(&format!("/tournaments/{category}/entries"));
        entries.as_array().unwrap().iter().map(|each| each["player"]["name"].as_str().unwrap().to_owned()).collect()
    }

    fn id_of(&self, name: &str) -> String {
        let players = self.api.get("/players");
        players.as_array().unwrap().iter().find(|each| each["name"] == name).unwrap()["id"].to_string()
    }

    fn answers(&mut self) -> Vec<String> {
        self.organiser.get("/events/1/schools").texts(".answers tbody tr")
    }

    fn report(&mut self) -> Page {
        self.organiser.get("/events/1/print/report")
    }
}
