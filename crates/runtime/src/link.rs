//! Streams an instance to `gambol studio`, and takes the packs that it builds.
//!
//! After an HTTP upgrade, the game sends messages of a kind, a 32-bit length and a body: its pack,
//! whenever that is new, and before each update a report. A report is a snapshot's 32-bit length,
//! the snapshot, and the inputs since the last report, ending with the update. The studio sends a
//! 32-bit length and a pack. Numbers are little-endian.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use gambol_pose::History;

use crate::{Input, Instance, Program};

const PACK: u8 = 0;
const REPORT: u8 = 1;
/// How many reports may wait for a slow studio. Further ones are left out.
const BACKLOG: usize = 256;
/// The most bytes of inputs that wait for an update.
const MAX_INPUTS: usize = 1 << 16;
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(5);

/// Shows one character of a running game in `gambol studio`, and brings back each edit.
///
/// It needs the feature `studio`, which is for development builds: it loads any valid pack that a
/// program on its port of 127.0.0.1 sends. It connects from a thread of its own whenever a studio is
/// there, so either may start first. No call waits for the studio.
///
/// ```no_run
/// use gambol_runtime::{Frame, Input, Instance, Program, StudioLink, pose::History};
///
/// # let program = Program::load(&std::fs::read("hero.gambol")?)?;
/// # let (mut hero, mut frame) = (Instance::new(&program), Frame::new(&program));
/// # let (mut history, dt) = (History::default(), 1.0 / 60.0);
/// let mut link = StudioLink::new(StudioLink::DEFAULT_PORT)?;
/// loop {
///     if let Some(edited) = link.take_program() {
///         hero.reload(&edited, &mut history);
///     }
///     link.tell(&hero, Input::Update(dt));
///     hero.update(dt, &mut frame)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct StudioLink {
    reports: SyncSender<Report>,
    shared: Arc<Shared>,
    inputs: Vec<u8>,
    snapshot: Vec<u8>,
}

type Report = (Program, Vec<u8>);

#[derive(Debug, Default)]
struct Shared {
    connected: AtomicBool,
    program: Mutex<Option<Program>>,
}

impl StudioLink {
    /// The port of `gambol studio`, unless it is given another.
    pub const DEFAULT_PORT: u16 = 7426;

    /// Starts looking for a studio on a port of 127.0.0.1. Dropping the link disconnects it.
    ///
    /// # Errors
    ///
    /// If the system gives no thread. It is no error that no studio is there.
    pub fn new(port: u16) -> io::Result<Self> {
        let ((reports, waiting), shared) = (mpsc::sync_channel(BACKLOG), Arc::<Shared>::default());
        let link = Self { reports, shared: shared.clone(), inputs: vec![], snapshot: vec![] };
        thread::Builder::new().name("gambol studio link".into()).spawn(move || {
            while converse(port, &waiting, &shared).is_err() {
                shared.connected.store(false, Ordering::Relaxed);
                waiting.try_iter().for_each(drop);
                if let Err(RecvTimeoutError::Disconnected) = waiting.recv_timeout(BETWEEN_TRIES) {
                    break;
                }
            }
        })?;
        Ok(link)
    }

    /// Whether a studio is listening.
    pub fn is_connected(&self) -> bool {
        self.shared.connected.load(Ordering::Relaxed)
    }

    /// Tells the studio of an input. Call it just before each update of the instance, with that
    /// update. Without a studio it does nothing; with one, it allocates.
    ///
    /// The studio works out from the instance what the game did in between. Only a request that
    /// was refused leaves no trace there: to see those too, tell of each request.
    pub fn tell(&mut self, instance: &Instance, input: Input) {
        if !self.is_connected() || self.inputs.len() > MAX_INPUTS {
            self.inputs.clear();
            return;
        }
        input.write(&mut self.inputs);
        if input.is_update() {
            instance.save(&History::default(), &mut self.snapshot);
            let length = (self.snapshot.len() as u32).to_le_bytes();
            let body = [&length[..], &self.snapshot, &self.inputs].concat();
            self.inputs.clear();
            // The next snapshot makes up for a report that is left out.
            let _ = self.reports.try_send((instance.program().clone(), body));
        }
    }

    /// The newest build of the graph, if one has come since the last call. It has been verified.
    /// Give it to [`Instance::reload`].
    pub fn take_program(&mut self) -> Option<Program> {
        self.shared.program.lock().ok()?.take()
    }
}

/// One connection. It ends well only when the link is dropped.
fn converse(port: u16, reports: &Receiver<Report>, shared: &Shared) -> io::Result<()> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    let incoming = upgrade(&stream, port)?;
    shared.connected.store(true, Ordering::Relaxed);
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            let _ = receive(incoming, shared);
            let _ = stream.shutdown(Shutdown::Both);
        })?;
        let sent = send(&stream, reports);
        let _ = stream.shutdown(Shutdown::Both);
        sent
    })
}

fn upgrade(mut stream: &TcpStream, port: u16) -> io::Result<BufReader<&TcpStream>> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let headers = "Connection: Upgrade\r\nUpgrade: gambol-link/1";
    let request = format!("GET /game HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{headers}\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut incoming = BufReader::new(stream);
    let mut lines = incoming.by_ref().take(4096).lines().map_while(Result::ok);
    let agreed = lines.next().is_some_and(|status| status.starts_with("HTTP/1.1 101"));
    if !(agreed && lines.any(|line| line.is_empty())) {
        return Err(io::ErrorKind::InvalidData.into());
    }
    stream.set_read_timeout(None)?;
    Ok(incoming)
}

fn send(mut stream: &TcpStream, reports: &Receiver<Report>) -> io::Result<()> {
    let mut write = |kind: u8, body: &[u8]| {
        stream.write_all(&[&[kind][..], &(body.len() as u32).to_le_bytes(), body].concat())
    };
    let mut known = None;
    for (program, report) in reports {
        if known.replace(program.fingerprint()) != Some(program.fingerprint()) {
            write(PACK, program.pack().bytes())?;
        }
        write(REPORT, &report)?;
    }
    Ok(())
}

fn receive(mut stream: impl Read, shared: &Shared) -> io::Result<()> {
    loop {
        let (mut length, mut pack) = ([0; 4], Vec::new());
        stream.read_exact(&mut length)?;
        stream.by_ref().take(u32::from_le_bytes(length).into()).read_to_end(&mut pack)?;
        let program = Program::load(&pack).or(Err(io::ErrorKind::InvalidData))?;
        if let Ok(mut newest) = shared.program.lock() {
            *newest = Some(program);
        }
    }
}
