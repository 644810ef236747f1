//! JSON-RPC messages on a stream. One that is malformed costs only itself.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Value, json};

/// The codes of JSON-RPC and of the protocol, for a request that gets no result.
#[derive(Clone, Copy)]
pub enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
}

pub type Failure = (ErrorCode, String);

pub enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    Response,
    /// Its `id` is null, unless one could be made out.
    Malformed {
        id: Value,
        failure: Failure,
    },
}

/// The next message, or `None` at the end of the stream.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Message>> {
    let (mut length, mut line) = (None, Vec::new());
    let length = loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        // What is left of a body that was longer than it said stands before the next header.
        let text = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match (text.rsplit_once("content-length:"), length) {
            (Some((_, count)), _) => length = count.trim().parse::<u64>().ok(),
            (None, Some(length)) if text.trim().is_empty() => break length,
            (None, _) => {}
        }
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    // An editor may pass on a buffer's bytes as they are.
    Ok(Some(decode(&String::from_utf8_lossy(&body))))
}

fn decode(body: &str) -> Message {
    let malformed = |id, code, why| Message::Malformed { id, failure: (code, why) };
    let mut fields = match serde_json::from_str(body) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => Default::default(),
        Err(why) => return malformed(Value::Null, ErrorCode::ParseError, why.to_string()),
    };
    let is_response = fields.contains_key("result") || fields.contains_key("error");
    let mut take = |name| fields.remove(name).unwrap_or_default();
    match (take("id"), take("method"), take("params")) {
        (Value::Null, Value::String(method), params) => Message::Notification { method, params },
        (id, Value::String(method), params) => Message::Request { id, method, params },
        _ if is_response => Message::Response,
        (id, ..) => malformed(id, ErrorCode::InvalidRequest, "the message has no method".into()),
    }
}

pub fn answer(
    output: &mut dyn Write,
    id: Value,
    outcome: Result<Value, Failure>,
) -> io::Result<()> {
    match outcome {
        Ok(result) => write(output, json!({ "id": id, "result": result })),
        Err((code, message)) => {
            write(output, json!({ "id": id, "error": { "code": code as i32, "message": message } }))
        }
    }
}

pub fn notify(output: &mut dyn Write, method: &str, params: Value) -> io::Result<()> {
    write(output, json!({ "method": method, "params": params }))
}

fn write(output: &mut dyn Write, mut message: Value) -> io::Result<()> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
