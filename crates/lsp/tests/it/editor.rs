//! An editor with a folder of its own. A place is some text with `¦` at the cursor.

use std::collections::BTreeMap;
use std::io::{BufReader, PipeReader, PipeWriter, Write};
use std::path::PathBuf;
use std::thread::JoinHandle;

use lsp_server::{Message, Notification, Request};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

pub const SCHEME: &str = r#"(define-rig "héros.glb" :root "root")
;; How fast he goes.
(define-param 速さ :float 0 :range (0 4))
(define-param mood :enum (calm fâché))
(define quick 0.08)
(define-mask "haut" ("spine" 1))
(define-clip "walk" :loop #t :markers ((0f "L") (14f "R")))
(define-clip "歩く🐾" :source "run" :loop #t :markers ((0f "L") (10f "R")))
(define-macro (strike state clip-name)
  (define-state simple :name state :clip clip-name :transitions ((transition-end "移動🐾"))))
(define-state complex :name "移動🐾" :tree (blend-1d 速さ (1 "walk") (4 "歩く🐾"))
  :transitions ((transition "🐾hit" "coup-é" :fade-time quick :if (= mood fâché))))
(strike "coup-é" "attack-1")
(define-state complex :name "wave" :tree (masked "idle" "wave" :mask "haut")
  :transitions ((transition-end "移動🐾")))
(define-transitions
  (trans :from "*" :to "*" :duration 0.3)
  (trans :from "*" :to "coup*" :type frozen))
(define-scenario "hits"
  (set 速さ 1) (set mood fâché) (request "🐾hit") (expect-state "coup-é"))
"#;

pub const RON: &str = r#"[
    Rig(path: "héros.glb", root: "root"),
    // How fast he goes.
    Param(name: 速さ, float: 0, range: (0, 4)),
    Param(name: mood, enum: [calm, fâché]),
    Const(name: quick, value: 0.08),
    Mask(name: "haut", joints: [("spine", 1)]),
    Clip(name: "walk", loop: true, markers: [(Frames(0), "L"), (Frames(14), "R")]),
    Clip(name: "歩く🐾", source: "run", loop: true, markers: [(Frames(0), "L"), (Frames(10), "R")]),
    Macro(name: Strike, params: [state, clip_name], body: [
        State(name: state, clip: clip_name, transitions: [TransitionEnd("移動🐾")]),
    ]),
    State(name: "移動🐾", tree: Blend1d(by: 速さ, inputs: [(1, "walk"), (4, "歩く🐾")]), transitions: [
        Transition(name: "🐾hit", to: "coup-é", fade_time: quick, if: Eq(mood, fâché)),
    ]),
    Strike("coup-é", "attack-1"),
    State(name: "wave", tree: Masked(base: "idle", over: "wave", mask: "haut"), transitions: [
        TransitionEnd("移動🐾"),
    ]),
    Transitions(rules: [
        Rule(from: "*", to: "*", duration: 0.3),
        Rule(from: "*", to: "coup*", type: Frozen),
    ]),
    Scenario(name: "hits", steps: [
        Set(速さ, 1), Set(mood, fâché), Request("🐾hit"), ExpectState("coup-é"),
    ]),
]
"#;

/// The same graph in each syntax.
pub fn both() -> [Editor; 2] {
    [("hero.scm", SCHEME), ("hero.ron", RON)].map(|file| Editor::on(&[file]))
}

pub struct Editor {
    _folder: tempfile::TempDir,
    pub root: PathBuf,
    /// The file in front.
    pub file: String,
    /// Every file as the editor has it.
    pub texts: BTreeMap<String, String>,
    pub messages: Vec<String>,
    pub diagnostics: BTreeMap<String, Value>,
    versions: BTreeMap<String, i32>,
    utf8: bool,
    to_server: PipeWriter,
    from_server: BufReader<PipeReader>,
    server: JoinHandle<Result<(), gambol_lsp::Error>>,
}

impl Editor {
    /// Starts a session, and opens the first of these files.
    pub fn on(files: &[(&str, &str)]) -> Self {
        Self::with(files, json!({}))
    }

    pub fn with(files: &[(&str, &str)], capabilities: Value) -> Self {
        let mut editor = Self::unstarted(files);
        let root = editor.uri("");
        let answer =
            editor.ask("initialize", json!({"capabilities": capabilities, "rootUri": root}));
        editor.utf8 = answer.unwrap()["capabilities"]["positionEncoding"] == "utf-8";
        editor.tell("initialized", json!({}));
        editor.open(files[0].0);
        editor
    }

    pub fn unstarted(files: &[(&str, &str)]) -> Self {
        static RIG: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(gambol_demo::hero_glb);
        static CACHE: std::sync::LazyLock<gambol_compiler::MemoryCache> =
            std::sync::LazyLock::new(Default::default);
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap().join("mon jeu 游戏");
        for (name, bytes) in
            files.iter().map(|it| (it.0, it.1.as_bytes())).chain([("héros.glb", &RIG[..])])
        {
            std::fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            std::fs::write(root.join(name), bytes).unwrap();
        }
        let ((input, to_server), (from_server, output)) =
            (std::io::pipe().unwrap(), std::io::pipe().unwrap());
        Self {
            _folder: folder,
            root,
            file: String::new(),
            texts: files.iter().map(|it| (it.0.to_owned(), it.1.to_owned())).collect(),
            messages: Vec::new(),
            diagnostics: BTreeMap::new(),
            versions: BTreeMap::new(),
            utf8: false,
            to_server,
            from_server: BufReader::new(from_server),
            server: std::thread::spawn(|| gambol_lsp::serve(input, output, Some(&*CACHE))),
        }
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.root.join(name).to_str().unwrap().replace('\\', "/");
        let path = path.trim_start_matches(['/', '?']);
        format!("file:///{}", utf8_percent_encode(path, NON_ALPHANUMERIC)).replace("%2F", "/")
    }

    fn name(&self, uri: &str) -> String {
        let path = percent_decode_str(uri).decode_utf8().unwrap();
        path.split_once("游戏/").map_or(&*path, |it| it.1).to_owned()
    }

    pub fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.to_server).unwrap();
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.to_server.write_all(bytes).unwrap();
    }

    /// The result, or the error's code and message.
    pub fn ask(&mut self, method: &str, params: Value) -> Result<Value, String> {
        Message::from(Request::new(1.into(), method.into(), params))
            .write(&mut self.to_server)
            .unwrap();
        loop {
            if let Message::Response(response) = self.receive() {
                let error = response.error.map(|it| format!("{}: {}", it.code, it.message));
                return error.map_or(Ok(response.result.unwrap_or_default()), Err);
            }
        }
    }

    pub fn receive(&mut self) -> Message {
        // This client cannot read the answer to a malformed message, whose `id` is null.
        let message =
            std::iter::repeat_with(|| Message::read(&mut self.from_server)).find_map(Result::ok);
        let message = message.flatten().expect("the server has left");
        if let Message::Notification(Notification { params, .. }) = &message {
            self.messages.extend(params["message"].as_str().map(str::to_owned));
            if let Some(uri) = params["uri"].as_str() {
                self.diagnostics.insert(self.name(uri), params.clone());
            }
        }
        message
    }

    pub fn exit(mut self) -> Result<(), gambol_lsp::Error> {
        self.tell("exit", Value::Null);
        std::io::copy(&mut self.from_server, &mut std::io::sink()).unwrap();
        self.server.join().unwrap()
    }

    pub fn document(&self) -> Value {
        json!({"textDocument": {"uri": self.uri(&self.file)}})
    }

    pub fn open(&mut self, name: &str) {
        self.file = name.to_owned();
        self.versions.insert(name.to_owned(), 1);
        let file = json!({"uri": self.uri(name), "languageId": "gambol", "version": 1, "text": self.texts[name]});
        self.tell("textDocument/didOpen", json!({"textDocument": file}));
    }

    /// Of two spellings, the one for the file in front.
    pub fn pick<'a>(&self, scheme: &'a str, ron: &'a str) -> &'a str {
        if self.file.ends_with(".ron") { ron } else { scheme }
    }

    fn width(&self, text: &str) -> usize {
        if self.utf8 { text.len() } else { text.encode_utf16().count() }
    }

    fn position(&self, offset: usize) -> Value {
        let before = &self.texts[&self.file][..offset];
        let column = self.width(before.rsplit('\n').next().unwrap());
        json!({"line": before.matches('\n').count(), "character": column})
    }

    fn bytes(&self, name: &str, range: &Value) -> std::ops::Range<usize> {
        let text = &self.texts[name];
        let [start, end] = [&range["start"], &range["end"]].map(|at| {
            let lines = text.split_inclusive('\n').take(at["line"].as_u64().unwrap() as usize);
            let line: usize = lines.map(str::len).sum();
            let is_it = |&end: &usize| {
                text.get(line..end).is_some_and(|it| at["character"] == self.width(it))
            };
            (line..=text.len()).find(is_it).expect("a column inside a character")
        });
        start..end
    }

    /// Types `new` over the first `old`.
    pub fn replace(&mut self, old: &str, new: &str) {
        let start = self.texts[&self.file].find(old).unwrap_or_else(|| panic!("no {old}"));
        let range = json!({"start": self.position(start), "end": self.position(start + old.len())});
        self.texts.get_mut(&self.file).unwrap().replace_range(start..start + old.len(), new);
        *self.versions.get_mut(&self.file).unwrap() += 1;
        let file = json!({"uri": self.uri(&self.file), "version": self.versions[&self.file]});
        let change =
            json!({"textDocument": file, "contentChanges": [{"range": range, "text": new}]});
        self.tell("textDocument/didChange", change);
    }

    pub fn ask_at(&mut self, method: &str, place: &str, params: Value) -> Result<Value, String> {
        let start = self.texts[&self.file].find(&place.replace('¦', ""));
        let offset = start.unwrap_or_else(|| panic!("no {place}")) + place.find('¦').unwrap();
        self.ask_at_offset(method, offset, params)
    }

    pub fn ask_at_offset(
        &mut self,
        method: &str,
        offset: usize,
        mut params: Value,
    ) -> Result<Value, String> {
        params["textDocument"] = json!({"uri": self.uri(&self.file)});
        params["position"] = self.position(offset);
        self.ask(&format!("textDocument/{method}"), params)
    }

    /// Makes edits in the editor's own copy of a file.
    pub fn apply(&mut self, name: &str, edits: &Value) {
        let mut text = self.texts[name].clone();
        for edit in edits.as_array().unwrap().iter().rev() {
            text.replace_range(self.bytes(name, &edit["range"]), edit["newText"].as_str().unwrap());
        }
        if self.versions.contains_key(name) {
            let (front, old) =
                (std::mem::replace(&mut self.file, name.into()), self.texts[name].clone());
            self.replace(&old, &text);
            self.file = front;
        } else {
            std::fs::write(self.root.join(name), &text).unwrap();
            self.texts.insert(name.into(), text);
        }
    }

    pub fn apply_all(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            self.apply(&self.name(uri), edits);
        }
    }

    /// `hero.scm:3 "walk"`
    pub fn show(&self, location: &Value) -> String {
        let name = location["uri"].as_str().map_or(self.file.clone(), |uri| self.name(uri));
        let line = location["range"]["start"]["line"].as_u64().unwrap() + 1;
        format!("{name}:{line} {}", &self.texts[&name][self.bytes(&name, &location["range"])])
    }

    /// The diagnostics of the present version of the file in front.
    pub fn findings(&mut self) -> Vec<Value> {
        while self
            .diagnostics
            .get(&self.file)
            .is_none_or(|it| it["version"] != self.versions[&self.file])
        {
            self.receive();
        }
        self.diagnostics[&self.file]["diagnostics"].as_array().unwrap().clone()
    }

    /// Each error's code and text.
    pub fn errors(&mut self) -> Vec<String> {
        let errors = self.findings().into_iter().filter(|it| it["severity"] == 1);
        let text = |it: &Value| self.show(it).split_once(' ').unwrap().1.to_owned();
        errors.map(|it| format!("{} {}", it["code"].as_str().unwrap(), text(&it))).collect()
    }
}

pub const NONE: [&str; 0] = [];

/// A graph in several files and both syntaxes, with two roots and a script.
pub const FAMILY: &[(&str, &str)] = &[
    (
        "parts/moves.ron",
        r#"[
    Const(name: pause, value: 0.5),
    State(name: "待つ", clip: "rest-clip", transitions: [Transition(name: "go", to: "走る")]),
    State(name: "走る", clip: "run", transitions: [TransitionEnd("待つ")]),
]"#,
    ),
    (
        "hero.scm",
        r#"(define-rig "héros.glb") (include "parts/moves.ron")
(define-clip "rest-clip" :source "idle")
(define-transitions (trans :from "待つ" :to "走る"))"#,
    ),
    (
        "enemy.scm",
        r#"(define-rig "héros.glb") (include "parts\moves.ron")
(define-clip "rest-clip" :source "wave")
(define-state simple :name "flee" :clip "run" :transitions ((transition-end "走る")))"#,
    ),
    (
        "tests/script.scm",
        r#"(define-scenario "runs" (wait pause) (request "go") (expect-state "走る"))"#,
    ),
    ("level.ron", "(name: \"not a graph\", doors: [Door(1)])"),
];
