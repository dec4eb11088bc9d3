//! A teacher at a real browser, which reaches the server as a phone would: by a name that is not localhost.

use std::fs::DirEntry;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::wd::{PrintConfiguration, PrintOrientation, PrintSize, WindowHandle};
use fantoccini::{Client, Locator};
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::support::{PASSWORD, Server};

pub const HOST: &str = "laptop.local";
/// Another name for the laptop, under which the browser has no login.
pub const VISITOR: &str = "visitor.local";
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Teacher {
    _driver: Driver,
    pub server: Server,
    pub browser: Client,
    pub clicks: usize,
    host: &'static str,
}

impl Teacher {
    /// On the home page after the first start, in Turkish.
    pub async fn arrives() -> Self {
        let server = Server::start();
        let (driver, browser) = Driver::start(server.folder.path()).await;
        let mut teacher = Self { _driver: driver, server, browser, clicks: 0, host: HOST };
        teacher.open(teacher.server.setup_path()).await;
        teacher.fill("password", PASSWORD).await;
        teacher.click("Kaydet").await;
        teacher.sees("Parolanız kaydedildi").await;
        teacher.clicks = 0;
        teacher
    }

    pub async fn open(&self, path: &str) {
        self.browser.goto(&format!("http://{}:{}{path}", self.host, self.server.port)).await.unwrap();
    }

    /// Goes on at the laptop's own address. From any other in plain HTTP, Chromium asks before it keeps most files.
    pub async fn sits_at_the_laptop(&mut self) {
        self.host = "127.0.0.1";
        self.open("/login").await;
        self.fill("password", PASSWORD).await;
        self.click("Giriş").await;
    }

    /// Opens the page in a window of its own, as another device would, and goes on there.
    pub async fn opens_window(&self, host: &str, path: &str, size: (u32, u32)) -> WindowHandle {
        let window = self.browser.new_window(false).await.unwrap().handle;
        self.turns_to(&window).await;
        self.resizes(size).await;
        self.browser.goto(&format!("http://{host}:{}{path}", self.server.port)).await.unwrap();
        window
    }

    /// Gives the page, and not the window around it, this size. Firefox is never narrower than 500 pixels.
    pub async fn resizes(&self, (width, height): (u32, u32)) {
        let frame = "return [outerWidth - innerWidth, outerHeight - innerHeight]";
        let [sides, bars]: [u32; 2] =
            serde_json::from_value(self.browser.execute(frame, Vec::new()).await.unwrap()).unwrap();
        self.browser.set_window_size(width + sides, height + bars).await.unwrap();
        let has_settled = "return innerWidth <= Math.max(arguments[0][0], 500) && innerHeight === arguments[0][1]";
        self.waits_for(has_settled, json!([width, height])).await;
        // The page hears of its new size with its next frame.
        self.browser.execute("return new Promise(requestAnimationFrame)", Vec::new()).await.unwrap();
    }

    /// Waits until the script, which is given the `argument`, returns true.
    pub async fn waits_for(&self, script: &str, argument: Value) {
        let start = Instant::now();
        while self.browser.execute(script, vec![argument.clone()]).await.unwrap() != true {
            assert!(start.elapsed() < PATIENCE, "{script} with {argument}");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn turns_to(&self, window: &WindowHandle) {
        self.browser.switch_to_window(window.clone()).await.unwrap();
    }

    /// The path in the page's first QR code.
    pub async fn scans(&self) -> String {
        let url = self.find("//*[@class='qr']").await.attr("aria-label").await.unwrap().unwrap();
        url.strip_prefix(&format!("http://{HOST}:{}", self.server.port)).unwrap().to_owned()
    }

    /// Waits for an element, once htmx has nothing left to do.
    pub async fn find(&self, xpath: &str) -> Element {
        let busy = "//*[contains(@class, 'htmx-request') or contains(@class, 'htmx-settling') or contains(@class, 'htmx-added')]";
        let xpath = format!("({xpath})[not({busy})]");
        let found = self
            .browser
            .wait()
            .at_most(PATIENCE)
            .every(Duration::from_millis(20))
            .for_element(Locator::XPath(&xpath))
            .await;
        match found {
            Ok(element) => element,
            Err(error) => panic!("{xpath}: {error}\n{}", self.texts("body").await.concat()),
        }
    }

    pub async fn sees(&self, words: &str) {
        self.find(&format!("//main[contains(normalize-space(), \"{words}\")]")).await;
    }

    pub async fn click_on(&mut self, xpath: &str) {
        // A live page may swap the element between the two steps, and a warning at the foot may cover it.
        if self.find(xpath).await.click().await.is_err() {
            let centre = "arguments[0].scrollIntoView({ block: 'center' })";
            self.browser.execute(centre, vec![json!(self.find(xpath).await)]).await.unwrap();
            self.find(xpath).await.click().await.unwrap();
        }
        self.clicks += 1;
    }

    /// Clicks the first control that begins with these words.
    pub async fn click(&mut self, words: &str) {
        let control = "self::a or self::button or self::summary or self::label";
        self.click_on(&format!("//main//*[{control}][starts-with(normalize-space(), \"{words}\")]")).await;
    }

    /// Clicks in a field, and types over what it holds.
    pub async fn fill(&mut self, name: &str, text: &str) {
        let field = self.find(&format!("//*[@name='{name}'][not(@type='hidden')]")).await;
        field.clear().await.unwrap();
        field.send_keys(text).await.unwrap();
        self.clicks += 1;
    }

    pub async fn types(&self, key: Key) {
        let value = key.into();
        self.browser
            .perform_actions(
                KeyActions::new("keys".to_owned()).then(KeyAction::Down { value }).then(KeyAction::Up { value }),
            )
            .await
            .unwrap();
    }

    pub async fn has_focus(&self, css: &str) -> bool {
        self.browser.execute("return document.activeElement.matches(arguments[0])", vec![json!(css)]).await.unwrap()
            == true
    }

    pub async fn tabs_to(&self, css: &str) {
        let start = Instant::now();
        while !self.has_focus(css).await {
            assert!(start.elapsed() < PATIENCE, "the keyboard does not reach {css}");
            self.types(Key::Tab).await;
        }
    }

    pub async fn chooses(&self, field: &str, file: &str) {
        self.find(&format!("//input[@name='{field}']")).await.send_keys(file).await.unwrap();
    }

    /// Waits for the download whose name begins so to be whole, which is when it gets that name.
    pub async fn downloads(&self, name: &str) -> PathBuf {
        let (start, is_it) = (Instant::now(), |file: &DirEntry| {
            file.file_name()
                .to_str()
                .is_some_and(|own| own.starts_with(name) && !own.ends_with("crdownload") && !own.ends_with("part"))
                && file.metadata().is_ok_and(|file| file.len() > 0)
        });
        loop {
            if let Some(file) = self.server.folder.path().read_dir().unwrap().flatten().find(is_it) {
                return file.path();
            }
            assert!(start.elapsed() < PATIENCE, "{name} was not downloaded");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn texts(&self, css: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText.trim())";
        serde_json::from_value(self.browser.execute(script, vec![json!(css)]).await.unwrap()).unwrap()
    }

    /// Prints the page, and returns the text of each sheet of paper.
    pub async fn prints(&self) -> Vec<String> {
        self.prints_in(PrintOrientation::Portrait).await
    }

    /// Firefox 115 turns the paper as the page asks only in its print dialogue, which WebDriver goes round.
    pub async fn prints_in(&self, orientation: PrintOrientation) -> Vec<String> {
        let paper = PrintConfiguration::builder().size(PrintSize::A4).orientation(orientation).build().unwrap();
        let pdf = self.server.folder.path().join("printed.pdf");
        std::fs::write(&pdf, self.browser.print(paper).await.unwrap()).unwrap();
        let text =
            Command::new("pdftotext").arg("-layout").arg(&pdf).arg("-").output().expect("pdftotext is installed");
        let sheets = String::from_utf8(text.stdout).unwrap();
        sheets.split_terminator('\u{c}').map(|sheet| sheet.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }
}
