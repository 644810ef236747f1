//! Which section holds each part of a pack.

use super::{Pack, Parts};
use crate::file::{Sections, Writer, malformed, within};
use crate::{Graph, Id, LoadError};
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use bytes::Bytes;
use gambol_pose::{Banks, Clip, Rig, RigParts};

/// Gives each field of [`Graph`] its section of the logic. One that is left out does not compile.
macro_rules! logic {
    ($($tag:literal $field:ident,)*) => {
        fn write_logic(graph: &Graph, logic: &mut Writer) {
            $(logic.put($tag, &graph.$field);)*
        }

        fn read_logic(logic: &mut Sections) -> Result<Graph, LoadError> {
            Ok(Graph { $($field: logic.get($tag)?,)* })
        }
    };
}

logic! {
    b"glob" globals,
    b"parm" params,
    b"rqst" requests,
    b"flag" flags,
    b"sync" sync_groups,
    b"layr" layers,
    b"mach" machines,
    b"stat" states,
    b"moun" mounts,
    b"mont" montages,
    b"sect" sections,
    b"blok" blocks,
    b"tran" transitions,
    b"wind" windows,
    b"open" openings,
    b"rows" rows,
    b"cell" cells,
    b"code" code,
    b"pose" pose_ops,
    b"post" post,
    b"clok" clocks,
    b"pace" paces,
    b"stop" stops,
    b"mark" markers,
    b"play" players,
    b"piec" pieces,
    b"gait" gaits,
    b"cycl" cycles,
    b"mtch" matchers,
    b"rept" repertoires,
    b"styl" styles,
    b"take" takes,
    b"feat" features,
    b"lead" leads,
    b"lfrm" lead_frames,
    b"warp" warps,
    b"swap" swaps,
    b"clip" clips,
    b"root" root_keys,
    b"axis" mirror_axis,
    b"nmrk" named_markers,
    b"bank" banks,
    b"curv" curves,
    b"ctrk" curve_tracks,
    b"ckey" curve_keys,
    b"cmsk" curve_masks,
    b"mrph" morphs,
    b"ekin" event_kinds,
    b"evnt" events,
    b"eval" event_values,
    b"line" timeline_parts,
    b"lsta" state_lists,
    b"ltra" transition_lists,
    b"lreq" request_lists,
    b"lflg" flag_lists,
    b"name" names,
    b"valu" values,
    b"numb" numbers,
    b"poin" points,
    b"tria" triangles,
}

pub(super) fn write(Pack { graph, rig }: &Pack, file: &mut Writer) {
    file.nested(b"LOGC", |logic| write_logic(graph, logic));
    // They follow from the keys, so they must not change the fingerprint of the logic.
    let errors: Vec<f32> = graph.clips.iter().map(|clip| clip.worst_error).collect();
    if errors.iter().any(|&error| error != 0.0) {
        file.list(b"ERRS", &errors);
    }
    let Some(rig) = rig else { return };
    file.section(b"SKEL", |bytes| drop(rig.skeleton().serialize(bytes)));
    file.list(b"KEYS", rig.clips());
    file.put(b"ROOM", &(rig.stack_depth() as u16));
    file.list(b"MASK", rig.masks());
    file.put(b"MIRR", &rig.mirror());
    file.list(b"SYMM", rig.symmetric_pose());
    file.list(b"LEAF", rig.leaves());
    file.list(b"SOCK", rig.sockets());
    file.list(b"STEP", rig.steps());
    file.list(b"BANK", rig.banks().map_or(&[][..], Banks::entries));
    file.list(b"BODY", rig.bodies());
}

/// Reads the sections of `body`, in which the clips' keys then stay.
pub(super) fn read(body: &Bytes) -> Result<(Pack, Parts), LoadError> {
    Sections::read(body, |file| {
        let [logic, skeleton, keys] =
            [b"LOGC", b"SKEL", b"KEYS"].map(|tag| body.slice_ref(file.take(tag)));
        let mut graph = Sections::read(&logic, read_logic)?;
        let errors: Vec<f32> = file.get(b"ERRS")?;
        for (clip, error) in errors.into_iter().enumerate().take(graph.clips.len()) {
            graph.clips[Id::new(clip)].worst_error = error;
        }
        let has_rig = !(skeleton.is_empty() && keys.is_empty());
        let rig = has_rig.then(|| read_rig(file, &skeleton, &keys)).transpose()?;
        Ok((Pack { graph, rig }, Parts { logic, skeleton, keys }))
    })
}

fn read_rig(file: &mut Sections, skeleton: &[u8], keys: &Bytes) -> Result<Rig, LoadError> {
    let skeleton = borsh::from_slice(skeleton).map_err(|why| within(b"SKEL", why))?;
    let mut parts = RigParts::new(skeleton);
    parts.clips = read_clips(keys).map_err(|why| within(b"KEYS", why))?;
    parts.stack_depth = file.get(b"ROOM")?;
    parts.masks = file.get(b"MASK")?;
    parts.mirror = file.get(b"MIRR")?;
    parts.symmetric_pose = file.get(b"SYMM")?;
    parts.leaves = file.get(b"LEAF")?;
    parts.sockets = file.get(b"SOCK")?;
    parts.steps = file.get(b"STEP")?;
    parts.banks = file.get(b"BANK")?;
    parts.bodies = file.get(b"BODY")?;
    Rig::new(parts).map_err(malformed)
}

pub(crate) fn read_clips(keys: &Bytes) -> borsh::io::Result<Vec<Clip>> {
    let rest = &mut &keys[..];
    let count = if rest.is_empty() { 0 } else { u32::deserialize(rest)? };
    let clips = (0..count).map(|_| Clip::read_in_place(keys, rest)).collect::<Result<_, _>>()?;
    <()>::try_from_slice(rest).map(|()| clips)
}
