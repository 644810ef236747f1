//! Adds rows to the graph's tables, sharing equal runs.

use std::collections::HashMap;

use borsh::BorshSerialize;
use gambol_format::{self as format, Graph, Id, Run, Table};

use super::Context;

/// A type that has a table in the [`Graph`].
pub(crate) trait TableRow: BorshSerialize + Clone {
    const TABLE: &'static str;

    fn table(graph: &mut Graph) -> &mut Table<Self>;
}

macro_rules! table_rows {
    ($($table:ident: $row:ty,)*) => {$(
        impl TableRow for $row {
            const TABLE: &'static str = stringify!($table);

            fn table(graph: &mut Graph) -> &mut Table<Self> {
                &mut graph.$table
            }
        }
    )*};
}

table_rows! {
    requests: format::Request,
    flags: format::Flag,
    sync_groups: format::SyncGroup,
    mounts: format::Mount,
    transitions: format::Transition,
    windows: format::Window,
    openings: format::Opening,
    rows: format::Row,
    cells: format::Cell,
    code: format::Instr,
    pose_ops: format::PoseOp,
    clocks: format::Clock,
    paces: format::Pace,
    stops: format::Stop,
    markers: format::Marker,
    players: format::Player,
    pieces: format::Piece,
    root_keys: format::RootKey,
    named_markers: format::NamedMarker,
    curve_tracks: format::CurveTrack,
    curve_keys: format::CurveKey,
    event_kinds: format::EventKind,
    events: format::Event,
    event_values: format::EventValue,
    state_lists: Id<format::State>,
    transition_lists: Id<format::Transition>,
    request_lists: Id<format::Request>,
    flag_lists: Id<format::Flag>,
    names: String,
    values: format::Value,
    numbers: f32,
    points: [f32; 2],
    triangles: [u16; 3],
}

/// Where each run that was added starts, by its table and its bytes.
#[derive(Default)]
pub(super) struct Interner {
    starts: HashMap<Box<[u8]>, usize>,
    key: Vec<u8>,
}

impl Context<'_> {
    /// The run that holds `rows`; they are added unless an equal run was.
    pub fn intern<T: TableRow>(&mut self, rows: &[T]) -> Run<T> {
        if rows.is_empty() {
            return Run::EMPTY;
        }
        let Interner { starts, key } = &mut self.interner;
        let table = T::table(&mut self.graph);
        key.clear();
        // Only a NaN has no bytes, and the verifier refuses that.
        if (T::TABLE, rows).serialize(key).is_err() {
            return table.extend(rows.iter().cloned());
        }
        if let Some(&start) = starts.get(key.as_slice()) {
            return Run::new(start, rows.len());
        }
        starts.insert(key.as_slice().into(), table.len());
        table.extend(rows.iter().cloned())
    }

    /// Like [`intern`](Self::intern), for one row.
    pub fn intern_one<T: TableRow>(&mut self, row: T) -> Id<T> {
        self.intern(&[row]).id(0)
    }
}
