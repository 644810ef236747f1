//! Reads each `define-body`, and pairs its joints with the rig's.

use std::sync::OnceLock;

use gambol_import::{Asset, ImportError, RawClip, Retargeter};
use gambol_pose::Body;

use super::file::File;
use super::library::{Library, open_alone};
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::resolve::overrides::apply_overrides;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;
use crate::shared::media::Media;
use crate::shared::parallel;
use crate::source::Loader;

/// The bodies that have no mistake. A graph without a rig has none.
pub(super) fn load(
    findings: &mut Findings,
    ast: &ast::Graph,
    library: Option<&Library>,
    loader: &Loader<'_>,
    media: &mut Media,
) -> Vec<Body> {
    let kind = ("body", SymbolKind::Body);
    let written = apply_overrides(findings, kind, &ast.bodies, |it| (&it.name, it.overrides));
    written.iter().for_each(|body| findings.index.define(SymbolKind::Body, &body.name));
    let Some(library) = library else {
        for body in written.iter().filter(|_| ast.rigs.is_empty()) {
            let message = "there is no rig for this body to follow";
            let error = Diagnostic::error("E_NO_RIG", message, body.name.span);
            findings.report_unknown(error.with_help("add a `define-rig`"));
        }
        return Vec::new();
    };
    let scale = |body: &ast::Body| body.scale.map_or(1.0, |scale| scale.value as f32);
    written.iter().for_each(|body| loader.expect(&body.file.path));
    let files = parallel::map(written.clone(), |body| open_alone(&body.file, scale(body), loader));
    let take = OnceLock::new();
    let bodies = written.into_iter().zip(files).filter_map(|(body, file)| {
        media.bodies.insert(body.name.value.clone(), (body.file.path.clone(), scale(body)));
        let file = file.map_err(|error| findings.report(error)).ok()?;
        fit(findings, body, &file, library, &take)
    });
    bodies.collect()
}

/// `take` keeps the rig's first clip.
fn fit(
    findings: &mut Findings,
    body: &ast::Body,
    (file, asset): &(File, Asset),
    library: &Library,
    take: &OnceLock<Option<RawClip>>,
) -> Option<Body> {
    let (rig, own) = (&library.rig, asset.skeleton());
    let errors = findings.diagnostics.error_count();
    let mut pair = |(driver, joint): &(Name, Name)| {
        // An empty name leaves the body's joint at rest.
        if !driver.value.is_empty() {
            library.joint(findings, driver);
        }
        if own.find(&joint.value).is_none() {
            let message = format!("\"{}\" has no joint \"{}\"", file.place.shown, joint.value);
            let error = Diagnostic::error("E_UNKNOWN_JOINT", message, joint.span)
                .with_help("a pair names the rig's joint, then the body's");
            findings.report(error.with_suggestion(&joint.value, own.names()));
        }
    };
    body.joints.iter().for_each(&mut pair);
    if findings.diagnostics.error_count() > errors {
        return None;
    }
    let pairs: Vec<_> = body.joints.iter().map(|(a, b)| (&*a.value, &*b.value)).collect();
    let take = || take.get_or_init(|| rig.clips().first().and_then(|_| rig.clip(0).ok())).clone();
    let fitted =
        Retargeter::between(rig, asset, &pairs).and_then(|it| it.body(&body.name.value, take));
    let report = |error: ImportError| {
        let message = format!("\"{}\" cannot follow the rig: {error}", file.place.shown);
        let help = "pair their joints yourself: `:joints ((\"the rig's\" \"its\") ...)`";
        findings.report(Diagnostic::error("E_IMPORT", message, file.place.span).with_help(help));
    };
    fitted.map_err(report).ok()
}
