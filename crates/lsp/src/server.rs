//! Reads the editor's messages, and hands each to its feature.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use gambol_compiler::Cache;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self as told, Notification as _};
use lsp_types::request::{self as asked, Request as _};
use lsp_types::{InitializeParams, MessageType, ShowMessageParams};
use serde_json::{Value, from_value, json};

use crate::Error;
use crate::features::{
    Published, Refusal, complete, fixes, format, hover, navigate, outline, rename,
};
use crate::text::Encoding;
use crate::workspace::Workspace;

/// The pause in typing after which a graph is checked.
const PAUSE: Duration = Duration::from_millis(100);
/// How often the files that graphs read are looked at, for a rig that was exported again.
const POLL: Duration = Duration::from_millis(700);

type Failure = (ErrorCode, String);

struct Server<'a> {
    output: &'a mut dyn Write,
    cache: &'a dyn Cache,
    /// From `initialize` to `shutdown`.
    workspace: Option<Workspace<'a>>,
    published: Published,
    has_changed: bool,
    has_shut_down: bool,
}

pub fn run(
    messages: &Receiver<io::Result<Message>>,
    output: &mut dyn Write,
    cache: &dyn Cache,
) -> Result<(), Error> {
    let published = Published::default();
    let mut server = Server {
        output,
        cache,
        workspace: None,
        published,
        has_changed: false,
        has_shut_down: false,
    };
    loop {
        match messages.recv_timeout(if server.has_changed { PAUSE } else { POLL }) {
            Ok(message) => match message? {
                Message::Request(request) => server.answer(request)?,
                Message::Notification(told) if told.method == told::Exit::METHOD => break,
                Message::Notification(told) => server.has_changed |= server.hear(told).is_some(),
                Message::Response(_) => {}
            },
            Err(RecvTimeoutError::Timeout) => server.publish()?,
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if server.has_shut_down { Ok(()) } else { Err(Error::NoShutdown) }
}

impl Server<'_> {
    fn answer(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        let answer = catch_unwind(AssertUnwindSafe(|| self.dispatch(&method, params)));
        let fault = || (ErrorCode::InternalError, format!("gambol failed on {method}"));
        let response = match answer.unwrap_or_else(|_| Err(fault())) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        };
        Message::from(response).write(&mut self.output)?;
        let warnings = self.workspace.as_mut().map(|it| std::mem::take(&mut it.warnings));
        warnings.into_iter().flatten().try_for_each(|message| {
            self.tell::<told::ShowMessage>(ShowMessageParams { typ: MessageType::WARNING, message })
        })
    }

    fn dispatch(&mut self, method: &str, params: Value) -> Result<Value, Failure> {
        let Some(workspace) = &mut self.workspace else {
            return match method {
                _ if self.has_shut_down => {
                    Err((ErrorCode::InvalidRequest, "the server has shut down".into()))
                }
                asked::Initialize::METHOD => {
                    Ok(self.initialize(from_value(params).map_err(malformed)?))
                }
                _ => Err((ErrorCode::ServerNotInitialized, "send `initialize` first".into())),
            };
        };
        macro_rules! route {
            ($($request:ident => $feature:expr,)*) => {
                match method {
                    $(asked::$request::METHOD => {
                        let params: <asked::$request as asked::Request>::Params =
                            from_value(params).map_err(malformed)?;
                        let answer: Result<_, Refusal> = $feature(workspace, params);
                        answer.map(|it| json!(it)).map_err(|why| (ErrorCode::RequestFailed, why.0))
                    })*
                    asked::Shutdown::METHOD => {
                        (self.workspace, self.has_shut_down) = (None, true);
                        Ok(Value::Null)
                    }
                    _ => Err((ErrorCode::MethodNotFound, format!("gambol does not answer {method}"))),
                }
            };
        }
        route! {
            Completion => always(complete::complete),
            HoverRequest => always(hover::hover),
            GotoDefinition => always(navigate::definition),
            References => always(navigate::references),
            DocumentHighlightRequest => always(navigate::highlights),
            DocumentSymbolRequest => always(outline::outline),
            CodeActionRequest => always(fixes::fixes),
            Formatting => format::format,
            PrepareRenameRequest => rename::prepare,
            Rename => rename::rename,
        }
    }

    fn initialize(&mut self, params: InitializeParams) -> Value {
        let offered = params.capabilities.general.and_then(|it| it.position_encodings);
        let known =
            [("utf-8", Encoding::Utf8), ("utf-16", Encoding::Utf16), ("utf-32", Encoding::Utf32)];
        let find = |name: &str| known.into_iter().find(|it| it.0 == name);
        let chosen = offered.iter().flatten().find_map(|it| find(it.as_str()));
        let (name, encoding) = chosen.unwrap_or(known[1]);

        let workspace = self.workspace.insert(Workspace::new(encoding, self.cache));
        let completion = params.capabilities.text_document.and_then(|it| it.completion);
        workspace.snippets =
            completion.and_then(|it| it.completion_item?.snippet_support) == Some(true);
        #[expect(deprecated, reason = "older editors give nothing else")]
        let root = params.root_uri;
        let folders = params.workspace_folders.into_iter().flatten().map(|folder| folder.uri);
        folders.chain(root).for_each(|folder| workspace.set_folder(&folder, true));
        json!({
            "serverInfo": { "name": "gambol", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": name,
                "textDocumentSync": { "openClose": true, "change": 2, "save": true },
                "completionProvider": { "triggerCharacters": ["(", "\"", ":", "/"] },
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "documentSymbolProvider": true,
                "codeActionProvider": { "codeActionKinds": ["quickfix"] },
                "documentFormattingProvider": true,
                "renameProvider": { "prepareProvider": true },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }

    /// `None` if it changes nothing.
    fn hear(&mut self, Notification { method, params }: Notification) -> Option<()> {
        fn read<N: told::Notification>(params: Value) -> Option<N::Params> {
            from_value(params).ok()
        }
        let workspace = self.workspace.as_mut()?;
        match &*method {
            told::DidOpenTextDocument::METHOD => {
                let file = read::<told::DidOpenTextDocument>(params)?.text_document;
                workspace.did_open(file.uri, file.version, file.text);
            }
            told::DidChangeTextDocument::METHOD => {
                let change = read::<told::DidChangeTextDocument>(params)?;
                let file = change.text_document;
                workspace.did_change(file.uri, file.version, &change.content_changes);
            }
            told::DidCloseTextDocument::METHOD => {
                workspace.did_close(&read::<told::DidCloseTextDocument>(params)?.text_document.uri);
            }
            told::DidChangeWorkspaceFolders::METHOD => {
                let event = read::<told::DidChangeWorkspaceFolders>(params)?.event;
                event.removed.iter().for_each(|folder| workspace.set_folder(&folder.uri, false));
                event.added.iter().for_each(|folder| workspace.set_folder(&folder.uri, true));
            }
            told::DidSaveTextDocument::METHOD | told::DidChangeWatchedFiles::METHOD => {
                workspace.search_again();
            }
            _ => return None,
        }
        Some(())
    }

    fn publish(&mut self) -> io::Result<()> {
        let has_changed = std::mem::take(&mut self.has_changed);
        let Some(workspace) = self.workspace.as_mut().filter(|it| has_changed || it.is_stale())
        else {
            return Ok(());
        };
        let news = catch_unwind(AssertUnwindSafe(|| self.published.update(workspace)));
        news.into_iter().flatten().try_for_each(|news| self.tell::<told::PublishDiagnostics>(news))
    }

    fn tell<N: told::Notification>(&mut self, params: N::Params) -> io::Result<()> {
        Message::from(Notification::new(N::METHOD.to_owned(), params)).write(&mut self.output)
    }
}

/// A feature that refuses nothing.
fn always<P, R>(
    feature: fn(&mut Workspace<'_>, P) -> R,
) -> impl Fn(&mut Workspace<'_>, P) -> Result<R, Refusal> {
    move |workspace, params| Ok(feature(workspace, params))
}

fn malformed(error: serde_json::Error) -> Failure {
    (ErrorCode::InvalidParams, error.to_string())
}
