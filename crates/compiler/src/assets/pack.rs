//! The end of the catalogue's work: bakes the clips in use, and fills in the graph and the rig.

use std::sync::{Mutex, PoisonError};

use gambol_format::{Clip, Ticks, to_seconds};
use gambol_import::CompressError;
use gambol_pose::{CustomLeaf, Frames, RigParts, Space};
use indexmap::IndexMap;

use super::bake::{Against, BakeError, Baked, Recipe};
use super::define::Entry;
use super::{BankFile, Catalogue, Reference, Rigging, Usage};
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;
use crate::shared::options::Progress;
use crate::shared::tables::Tables;

/// The entry and instant that a use is a difference against (`None` is rest), and its space.
type Subtraction = (Option<(usize, Ticks)>, Space);

impl Catalogue<'_> {
    /// Makes the last checks, and packs what is in use. The steps and the stack depth are
    /// the caller's to set.
    ///
    /// Gives nothing without a rig, or after an error. When only checking, every clip is at rest.
    pub fn finish(
        mut self,
        findings: &mut Findings,
        tables: &mut Tables,
        files: &mut Vec<BankFile>,
    ) -> Option<RigParts> {
        self.check_manifests(findings);
        let banks = self.plan_banks(findings, tables);
        let lost = match &self.rig {
            Rigging::Loaded(library) => library.incomplete,
            other => matches!(other, Rigging::Lost),
        };
        self.curves.resolve_reads(findings, tables, lost);
        let mirror = self.sides.finish(findings, tables, self.ast, self.library());

        let packing = !self.options.check_only && !findings.diagnostics.has_errors();
        let mut baked = self.bake(findings, packing, &banks.shared);
        let shared = baked.split_off(baked.len() - banks.shared.len());
        for (id, baked) in baked.iter().enumerate().take(self.used.len()) {
            self.add_row(tables, id, baked.as_ref());
        }
        self.curves.pair(tables, &self.sides);
        let baker = self.baker().filter(|_| !findings.diagnostics.has_errors())?;

        let skeleton = baker.library.skeleton();
        let mut parts = RigParts::new(skeleton.clone());
        if packing {
            let baked = baked.into_iter().take(self.used.len());
            parts.clips = baked.flatten().map(|it| it.clip).collect();
            parts.symmetric_pose =
                mirror.as_ref().map_or(Vec::new(), |it| baker.symmetric_pose(it));
            self.curves.weigh(tables, &self.masks.packed, baker);
        } else {
            let at_rest = gambol_pose::Clip::pack(skeleton, &Frames::new(0.0, skeleton.rest()));
            parts.clips = vec![at_rest.ok()?; self.used.len()];
        }
        let clips = if packing { &mut parts.clips[..] } else { &mut [] };
        parts.banks = self.split_banks(findings, (&banks, &shared), clips, files)?;
        parts.bodies = self.bodies;
        parts.masks = self.masks.packed;
        parts.mirror = mirror;
        parts.sockets = self.sockets;
        let leaf = |(name, length)| CustomLeaf { name, duration: to_seconds(length) as f32 };
        parts.leaves = self.leaves.into_iter().map(leaf).collect();
        Some(parts)
    }

    /// Gives each clip of a manifest its events, so that they are checked although it is not played.
    fn check_manifests(&mut self, findings: &mut Findings) {
        let sources = self
            .ast
            .clips
            .iter()
            .filter_map(|clip| Some(&*clip.source.as_ref().or(clip.namesake.as_ref())?.value));
        let sources: std::collections::HashSet<&str> = sources.collect();
        for name in self.events.listed_clips() {
            if self.names.contains_key(&name.value) || sources.contains(&*name.value) {
                continue;
            }
            match &self.rig {
                Rigging::Loaded(library) if library.has_clip(&name.value) => {
                    self.events.check_exits(&name.value, &mut findings.diagnostics);
                }
                Rigging::Loaded(library) if library.incomplete => {}
                Rigging::Lost => {}
                rig => {
                    let message =
                        format!("the graph has no clip \"{}\" for these events", name.value);
                    let mut warning = Diagnostic::warning("W_EVENT_CLIP", message, name.span)
                        .with_help("name it as the rig or a `define-clip` does");
                    if findings.may_suggest() {
                        let in_files = rig.library().into_iter().flat_map(|it| it.clip_names());
                        warning =
                            warning.with_suggestion(&name.value, self.names.keys().chain(in_files));
                    }
                    findings.report_unknown(warning);
                }
            }
        }
    }

    fn subtraction(&self, entry: usize, usage: Usage) -> Option<Subtraction> {
        let Entry { info, reference: written, .. } = &self.entries[entry];
        match (info.difference, usage) {
            (Some(space), _) => Some((*written, space)),
            (None, Usage::Pose | Usage::Cycle | Usage::Standing | Usage::Take) => None,
            (None, Usage::Difference { reference, space }) => {
                let at = if reference == Reference::Middle { info.length / 2 } else { 0 };
                Some((Some((entry, at)), space))
            }
        }
    }

    pub(super) fn recipe(&self, entry: usize, usage: Usage) -> Option<Recipe> {
        let difference = self.subtraction(entry, usage).map(|(reference, space)| {
            let pose = reference.and_then(|(other, at)| Some((self.entries[other].motion?, at)));
            (pose.map_or(Against::Rest, |(motion, at)| Against::Pose(motion, at)), space)
        });
        let tolerance = self.entries[entry].tolerance.or(self.library()?.tolerance);
        let tolerance = tolerance.map(|it| (it.value as f32).max(f32::MIN_POSITIVE));
        Some(Recipe { motion: self.entries[entry].motion?.shaped(usage), difference, tolerance })
    }

    /// One result for each use, in order. Unless `packing`, only those with a written tolerance are
    /// baked, to see if it can be met; so are such clips that are not in use. The results for `more`
    /// come last.
    fn bake(
        &self,
        findings: &mut Findings,
        packing: bool,
        more: &[(usize, Usage)],
    ) -> Vec<Option<Baked>> {
        let mut idle = vec![true; self.entries.len()];
        self.used.keys().for_each(|&(entry, _)| idle[entry] = false);
        let idle = (0..idle.len()).filter(|&at| idle[at] && self.entries[at].tolerance.is_some());
        let uses: Vec<_> = self
            .used
            .keys()
            .copied()
            .chain(idle.map(|at| (at, Usage::Pose)))
            .chain(more.iter().copied())
            .collect();
        let Some(baker) = self.baker() else { return vec![None; uses.len()] };

        // Clips that differ in name or events alone are baked once.
        let mut jobs = IndexMap::new();
        let job_of_use = uses.iter().map(|&(entry, usage)| {
            let recipe =
                self.recipe(entry, usage).filter(|it| packing || it.tolerance.is_some())?;
            let job = jobs.entry(baker.key(&recipe));
            let index = job.index();
            job.or_insert((recipe, &*self.entries[entry].info.name));
            Some(index)
        });
        let job_of_use: Vec<_> = job_of_use.collect();
        let (jobs, progress): (Vec<_>, _) = (jobs.into_values().collect(), self.options.progress);
        let done = Mutex::new(0);
        let results = crate::shared::parallel::map(jobs.iter().collect(), |&(recipe, name)| {
            let baked = baker.bake(&recipe);
            if let Some(tell) = progress {
                // The lock is held during the call, so that the count that it hears only rises.
                let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                *done += 1;
                tell(Progress::Clip { name, done: *done, total: jobs.len() });
            }
            baked
        });

        let reported = job_of_use.into_iter().zip(&uses).map(|(job, &(entry, _))| {
            let report = |error: &BakeError| findings.diagnostics.push(self.explain(entry, error));
            results[job?].as_ref().map_err(report).ok().cloned()
        });
        reported.collect()
    }

    pub(super) fn explain(&self, entry: usize, error: &BakeError) -> Diagnostic {
        let (Entry { info, tolerance, motion, .. }, library) =
            (&self.entries[entry], self.library());
        let file = |index: usize| library.map(|library| &library.files[index]);
        let source = motion.and_then(|motion| file(motion.source.file));
        let place = info.span.or(source.map(|file| file.place.span)).unwrap_or_default();
        let cannot_pack = |cause: &dyn std::fmt::Display| {
            let message = format!("cannot pack the clip \"{}\": {cause}", info.name);
            Diagnostic::error("E_IMPORT", message, place)
                .with_help("look for extreme values in it, or cut it shorter with `:range`")
        };
        match error {
            BakeError::Import(at, error) => {
                file(*at).map_or_else(|| cannot_pack(error), |file| file.fault(error))
            }
            BakeError::Compress(CompressError::Unreachable { tolerance: asked, achievable }) => {
                let span =
                    tolerance.or(library.and_then(|it| it.tolerance)).map_or(place, |it| it.span);
                let message = format!("the clip \"{}\" cannot be kept within {asked:e}", info.name);
                Diagnostic::error("E_TOLERANCE", message, span).with_help(format!(
                    "32-bit numbers are not that exact here; try `:tolerance {achievable:.1e}`"
                ))
            }
            BakeError::Compress(error) => cannot_pack(error),
        }
    }

    /// Adds the graph's row for a use.
    fn add_row(&mut self, tables: &mut Tables, row: usize, baked: Option<&Baked>) {
        let Some((&(entry, usage), _)) = self.used.get_index(row) else { return };
        let reference = self.subtraction(entry, usage).and_then(|(reference, _)| reference);
        if let Some(baker) = self.baker().filter(|_| baked.is_none()) {
            // A check knows the same curves as a build, though not their keys.
            let entries = [entry].into_iter().chain(reference.map(|(other, _)| other));
            let motions = entries.filter_map(|entry| self.entries[entry].motion);
            let names: Vec<_> = motions.flat_map(|motion| baker.curve_names(&motion)).collect();
            names.iter().for_each(|name| _ = self.curves.row(tables, name));
        }
        let written = reference.into_iter().flat_map(|(other, at)| {
            let curves = self.entries[other].curves.iter();
            curves.map(move |(name, points)| (&**name, points.at(to_seconds(at) as f32)))
        });
        let from_file = baked.into_iter().flat_map(|baked| &baked.reference_curves);
        let reference = from_file.map(|(name, value)| (&**name, *value)).chain(written);
        let own =
            baked.into_iter().flat_map(|baked| &baked.curves).chain(&self.entries[entry].curves);
        let curves = self.curves.tracks(tables, own, reference);
        let root = tables.intern(baked.map_or(&[][..], |baked| &baked.root));
        let info = &self.entries[entry].info;
        let (name, markers) = (info.name.clone(), tables.intern(&info.markers));
        let worst_error = baked.map_or(0.0, |it| it.error);
        tables.graph.clips.push(Clip {
            name,
            length: info.length,
            root,
            curves,
            markers,
            worst_error,
        });
    }
}
