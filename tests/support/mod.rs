//! Starts the real program on a scratch database and a free loopback port.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use dokuztas::game::{Outcome, Player, Position, Rules, Win};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

pub const PASSWORD: &str = "üç taş bir sıra";

pub fn dokuztas() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dokuztas"));
    command.env("LANGUAGE", "en").env("LC_ALL", "en_GB.UTF-8");
    command
}

/// The lines that the program prints after its greeting.
type Window = Mutex<mpsc::Receiver<String>>;

pub struct Server {
    pub process: Child,
    pub port: u16,
    /// What it printed as it started.
    pub greeting: String,
    pub folder: TempDir,
    window: Window,
}

impl Server {
    pub fn start() -> Self {
        Self::start_in(TempDir::new().unwrap(), &[])
    }

    /// The folder may have a `test.db` already. The `options` hold until a restart.
    pub fn start_in(folder: TempDir, options: &[&str]) -> Self {
        let (process, port, greeting, window) = serve(&folder, 0, options);
        Self { process, port, greeting, folder, window }
    }

    /// Kills it without warning, and starts it again on the same file.
    pub fn restart(&mut self) {
        self.kill();
        self.start_again();
    }

    pub fn start_again(&mut self) {
        (self.process, self.port, self.greeting, self.window) = serve(&self.folder, self.port, &[]);
    }

    /// Moves the time that table boards go by, which otherwise stands still.
    pub fn wait(&self, seconds: u64) {
        let [file, draft] = ["clock", "clock.new"].map(|name| self.folder.path().join(name));
        let so_far: u64 = std::fs::read_to_string(&file).map_or(0, |text| text.parse().unwrap());
        std::fs::write(&draft, (so_far + seconds).to_string()).unwrap();
        std::fs::rename(draft, file).unwrap();
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("test.db")
    }

    pub fn setup_path(&self) -> &str {
        self.greeting[self.greeting.find("/setup/").unwrap()..].lines().next().unwrap()
    }

    /// Waits for the program to print another set-up link, and returns its path.
    pub fn next_setup_path(&self) -> String {
        let window = self.window.lock().unwrap();
        let mut lines = std::iter::repeat_with(|| window.recv_timeout(Duration::from_secs(30)).unwrap());
        lines.find_map(|line| Some(line[line.find("/setup/")?..].to_owned())).unwrap()
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn serve(folder: &TempDir, port: u16, options: &[&str]) -> (Child, u16, String, Window) {
    let mut command = dokuztas();
    command.args(["serve", "--no-browser", "--port", &port.to_string(), "--db"]).arg(folder.path().join("test.db"));
    command.arg("--clock-file").arg(folder.path().join("clock")).args(options).current_dir(folder);
    let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
    let greeting = lines.by_ref().take_while(|line| !line.contains("Ctrl-C")).collect::<Vec<_>>().join("\n");
    let (printed, window) = mpsc::channel();
    std::thread::spawn(move || {
        lines.inspect(|line| eprintln!("server: {line}")).try_for_each(|line| printed.send(line))
    });
    let address = greeting.split("127.0.0.1:").nth(1).unwrap_or_else(|| panic!("it did not start: {greeting}"));
    (process, address.lines().next().unwrap().parse().unwrap(), greeting, Mutex::new(window))
}

/// A nine-stone game that the first player wins by leaving two stones.
pub fn won_game() -> String {
    let play = |seed| {
        let (mut dice, mut position) = (Xoshiro256PlusPlus::seed_from_u64(seed), Position::new(Rules::default()));
        let next = || position.legal_turns().choose(&mut dice).inspect(|&turn| position.play(turn).unwrap());
        let turns: Vec<String> = std::iter::from_fn(next).take(120).map(|turn| turn.to_string()).collect();
        (position.outcome() == Some(Outcome::Won(Player::First, Win::TwoStones))).then(|| turns.join(" "))
    };
    (0..).find_map(play).unwrap()
}
