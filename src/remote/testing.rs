//! A client of our own servers, on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use serde_json::{Value, json};
use tungstenite::WebSocket;

pub struct Phone {
    pub socket: WebSocket<TcpStream>,
    /// Every snapshot so far.
    pub heard: Vec<Value>,
}

/// With the path.
pub fn connect(link: &str) -> (TcpStream, &str) {
    let (address, path) = link.trim_start_matches("http://").split_once('/').unwrap();
    let stream = TcpStream::connect(address).unwrap();
    // Only so that a broken test ends.
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.set_nodelay(true).unwrap();
    (stream, path)
}

/// The whole answer. Each header ends with its line.
pub fn get(link: &str, headers: &str) -> String {
    let ((mut stream, path), mut answer) = (connect(link), String::new());
    let host = stream.peer_addr().unwrap();
    write!(stream, "GET /{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}\r\n")
        .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

impl Phone {
    pub fn join(link: &str) -> Self {
        Self::join_at(link, "")
    }

    /// At the door of an evening. Returns the new guest's own link.
    pub fn knock(door: &str, name: &str) -> Result<String, String> {
        let mut phone = Self::join(door);
        phone.say(&json!({ "seq": 0, "name": name }).to_string())?;
        while !phone.now()["key"].is_string() {
            phone.read()?;
        }
        let key = phone.now()["key"].as_str().unwrap();
        Ok(format!("{}/{key}", door.rsplit_once('/').unwrap().0))
    }

    pub fn join_at(link: &str, query: &str) -> Self {
        let url = link.replacen("http", "ws", 1) + "/ws" + query;
        let socket = tungstenite::client(url, connect(link).0).unwrap().0;
        let mut phone = Self { socket, heard: Vec::new() };
        phone.read().unwrap();
        phone
    }

    pub fn now(&self) -> &Value {
        self.heard.last().unwrap()
    }

    /// One of the lists of text in the latest snapshot.
    pub fn list(&self, key: &str) -> Vec<String> {
        serde_json::from_value(self.now()[key].clone()).unwrap()
    }

    /// A snapshot, or a refusal.
    pub fn read(&mut self) -> Result<(), String> {
        let text = std::iter::repeat_with(|| self.socket.read().unwrap()).find(|it| !it.is_ping());
        let message: Value = serde_json::from_str(text.unwrap().to_text().unwrap()).unwrap();
        match message["refused"].as_str() {
            Some(reason) => Err(reason.into()),
            None => {
                self.heard.push(message);
                Ok(())
            }
        }
    }

    pub fn say(&mut self, text: &str) -> Result<(), String> {
        self.socket.send(text.into()).unwrap();
        self.read()
    }

    /// Reads all that is on its way, which comes before the refusal of nonsense.
    pub fn catch_up(&mut self) -> &mut Self {
        self.socket.send("".into()).unwrap();
        while !self.read().is_err_and(|reason| reason.starts_with("That is no command")) {}
        self
    }

    pub fn wait_until(&mut self, is_so: impl Fn(&Value) -> bool) -> &mut Self {
        while !is_so(self.now()) {
            self.read().unwrap();
        }
        self
    }

    pub fn command(&mut self, mut command: Value) -> Result<(), String> {
        command["seq"] = self.catch_up().now()["seq"].clone();
        self.say(&command.to_string())
    }

    /// Each in its turn.
    #[track_caller]
    pub fn act(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.command(json!({ "act": action })).unwrap();
        }
    }

    pub fn pick(&mut self, pick: &str) -> Result<(), String> {
        self.command(json!({ "pick": pick }))
    }
}
