//! A client that costs next to nothing, since it shares the machine with what it measures.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

pub struct Connection {
    stream: BufReader<TcpStream>,
    headers: String,
}

pub struct Reply {
    pub status: u16,
    pub location: Option<String>,
    /// As it was sent.
    pub body: Vec<u8>,
    is_compressed: bool,
    pub time: Duration,
}

impl Reply {
    /// Its first bytes, or fewer.
    pub fn text(&self, most: u64) -> String {
        let mut bytes = Vec::new();
        let source: Box<dyn Read> = if self.is_compressed {
            Box::new(flate2::read::GzDecoder::new(&self.body[..]))
        } else {
            Box::new(&self.body[..])
        };
        source.take(most).read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Connection {
    /// The `headers` go with every request, and each ends its line.
    pub fn new(port: u16, headers: &str) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream: BufReader::new(stream), headers: format!("Host: 127.0.0.1\r\n{headers}") }
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn send(&mut self, method: &str, path: &str, body: &str) -> Reply {
        let request =
            format!("{method} {path} HTTP/1.1\r\n{}Content-Length: {}\r\n\r\n{body}", self.headers, body.len());
        let start = Instant::now();
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
        let head: Vec<String> = std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty()).collect();
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name));
        let mut body = Vec::new();
        self.read(header("content-length: ").map_or(0, |length| length.parse().unwrap()), &mut body);
        while header("transfer-encoding: ").is_some() {
            let length = u64::from_str_radix(&self.line(), 16).unwrap();
            self.read(length, &mut body);
            self.line();
            if length == 0 {
                break;
            }
        }
        let (location, is_compressed) =
            (header("location: ").map(str::to_owned), header("content-encoding: ").is_some());
        Reply { status: head[0][9..12].parse().unwrap(), location, body, is_compressed, time: start.elapsed() }
    }

    fn line(&mut self) -> String {
        self.stream.by_ref().lines().next().unwrap().unwrap()
    }

    fn read(&mut self, length: u64, into: &mut Vec<u8>) {
        self.stream.by_ref().take(length).read_to_end(into).unwrap();
    }
}
