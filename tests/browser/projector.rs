//! The projector, measured box by box.

use serde_json::json;

use crate::client::Api;
use crate::teacher::Teacher;

const SCREENS: [(u32, u32); 4] = [(1024, 768), (1280, 720), (1920, 1080), (3840, 2160)];
const SCHOOLS: [&str; 3] =
    ["Şehit Öğretmen Mehmet Abdurrahman Karaosmanoğlu İmam Hatip Ortaokulu", "Göl Ortaokulu", "Dağ İlkokulu"];

/// Turns through the slides, and lists each text that leaves the screen or the box that it is in, each slide that is
/// half empty, and each whose names are too small for the back of a hall.
const MEASURE: &str = "
    const faults = [];
    const slides = document.querySelectorAll('.slide');
    for (const _ of slides) {
      const slide = document.querySelector('.slide.shown');
      const blame = (fault) => faults.push(`${innerWidth}x${innerHeight} ${slide.querySelector('h1').innerText}: ${fault}`);
      const inked = { top: Infinity, bottom: -Infinity };
      for (const part of [slide, document.querySelector('footer')]) {
        const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        for (let text; (text = walker.nextNode()); ) {
          const range = document.createRange();
          range.selectNodeContents(text);
          const own = range.getBoundingClientRect();
          if (!text.data.trim() || own.width === 0 || text.parentElement.closest('.unseen')) continue;
          const boxes = ['[data-fit]', '.rows li', '.tie .line', '.slide, footer', 'html'].map((css) => text.parentElement.closest(css));
          // A line's box is a little lower than its letters' boxes.
          const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) / 6;
          const isIn = (box) => own.left >= box.left - 1 && own.right <= Math.min(box.right, innerWidth) + 1
            && own.top >= box.top - slack && own.bottom <= Math.min(box.bottom, innerHeight) + slack;
          if (!boxes.every((box) => !box || isIn(box.getBoundingClientRect()))) blame(`${text.data.trim()} is cut`);
          if (text.parentElement.closest('.rows')) {
            inked.top = Math.min(inked.top, own.top);
            inked.bottom = Math.max(inked.bottom, own.bottom);
          }
        }
      }
      const name = slide.querySelector('.rows strong, .tie .name, .steps strong');
      if (name && parseFloat(getComputedStyle(name).fontSize) < innerHeight / 50) blame('the type is small');
      const room = slide.querySelector('.slide-body').clientHeight;
      if (slide.querySelector('.rows') && inked.bottom - inked.top < room / 2) blame('it is half empty');
      document.querySelector('[data-turn=\"1\"]').click();
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`${innerWidth}x${innerHeight}: it scrolls`);
    return faults;";

/// Draws a category of the first event, with long names from three schools.
fn category(api: &Api, mut setup: serde_json::Value, players: usize) -> String {
    setup["event_id"] = json!(1);
    let path = format!("/tournaments/{}", api.must("POST", "/tournaments", &setup)["id"]);
    let register = |nth: usize| {
        let name = format!("Muhammed Abdurrahman{nth} Büyükçavuşoğlu");
        let player = json!({"name": name, "school": SCHOOLS[nth % 3], "class": format!("{}/A", &path[13..])});
        api.must("POST", "/players", &player)["id"].take()
    };
    let players: Vec<_> = (0..players).map(register).collect();
    api.must("POST", &format!("{path}/entries"), &json!({"player_ids": players}));
    api.must("POST", &format!("{path}/rounds"), &json!({}));
    path
}

fn event(teacher: &Teacher) -> Api {
    let api = Api::of(&teacher.server);
    api.must("POST", "/events", &json!({"name": "Karadeniz Ereğli İlçe Millî Eğitim Müdürlüğü Akıl Oyunları Şenliği"}));
    api
}

impl Teacher {
    async fn starts_the_clock(&mut self) {
        self.open("/events/1/projector?full_names=true").await;
        self.click("Başlat").await;
        self.find("//*[@data-running]").await;
        // A page that renewed itself later would set its clock right again.
        self.open("/events/1/projector?full_names=true").await;
    }

    /// Lets the round clock run on by so many seconds. The page's own clock is moved, so nothing is waited for.
    async fn lets_pass(&self, seconds: u32) {
        let script = "const now = performance.now.bind(performance); performance.now = () => now() + arguments[0]";
        self.browser.execute(script, vec![json!(seconds * 1000)]).await.unwrap();
    }

    async fn measures_every_screen(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for screen in SCREENS {
            self.resizes(screen).await;
            let found = self.browser.execute(MEASURE, Vec::new()).await.unwrap();
            faults.extend(serde_json::from_value::<Vec<String>>(found).unwrap());
        }
        faults
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn nothing_is_cut_on_any_screen_with_long_names_and_waiting_rematches() {
    let mut teacher = Teacher::arrives().await;
    let api = event(&teacher);
    category(&api, json!({"name": "Küçükler 5. ve 6. Sınıf Kızlar Dokuz Taş", "format": "knockout"}), 16);
    for id in 1..=8 {
        let tie = json!({"game": {"ended": "time", "stones": {"light": 6, "dark": 6}}});
        assert_eq!(api.report(id, tie).1["state"], "needs_rematch");
    }
    let swiss = category(&api, json!({"name": "Yıldızlar", "format": "swiss", "game_minutes": 1}), 31);
    api.play_round(&swiss);
    api.must("POST", &format!("{swiss}/rounds"), &json!({}));
    api.play_out(&category(&api, json!({"name": "Minikler", "format": "round_robin"}), 3));
    category(&api, json!({"name": "Gençler", "format": "double_knockout"}), 7);

    teacher.starts_the_clock().await;
    teacher.lets_pass(20 * 60 + 5).await;
    teacher.find("//*[@data-phase='1']").await;
    assert!(teacher.texts(".slide").await.len() > 12);
    assert_eq!(teacher.measures_every_screen().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn each_category_has_its_own_time_and_the_next_round_is_offered_when_all_are_over() {
    let mut teacher = Teacher::arrives().await;
    let api = event(&teacher);
    category(&api, json!({"name": "Hızlı", "format": "swiss", "game_minutes": 1}), 4);
    category(&api, json!({"name": "Uzun", "format": "swiss"}), 4);
    teacher.starts_the_clock().await;

    teacher.lets_pass(12 * 60).await;
    teacher.find("//*[@data-phase='2'][strong='Hızlı']").await;
    teacher.find("//*[@data-phase='0'][strong='Uzun']").await;
    teacher.find("//button[@value='restart'][@hidden]").await;
    teacher.lets_pass(8 * 60).await;
    teacher.click_on("//button[@value='restart'][not(@hidden)]").await;
    teacher.find("//button[@value='restart'][@hidden]").await;

    teacher.open("/events/1/projector?category=2").await;
    assert_eq!(teacher.texts(".countdown .owners").await, ["Uzun"]);
}
