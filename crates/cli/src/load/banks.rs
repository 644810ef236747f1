//! Gives a program the banks that lie beside its pack.

use std::path::Path;

use gambol_runtime::{BankId, Program};

use crate::context::Context;
use crate::files;
use crate::words::visible;

/// A bank that is missing or refused is told of, and its clips then play from their coarse copies.
pub fn beside(cx: &mut Context, pack: &Path, program: &Program) {
    for bank in program.all::<BankId>() {
        let Some(file) = program.bank_file(bank) else { continue };
        let (path, name) = (pack.with_file_name(file), visible(program.name(bank)));
        let coarse = format!("the clips of the bank \"{name}\" play from their coarse copies");
        if !path.exists() {
            cx.console.remark(format!("note: there is no {}, so {coarse}", path.display()));
            continue;
        }
        let why = match files::read(&path).map(|bytes| program.load_bank(&bytes)) {
            Ok(Ok(loaded)) if loaded == bank => continue,
            Ok(Ok(_)) => format!("{} holds another of the pack's banks", path.display()),
            Ok(Err(why)) => format!("{} is refused: {}", path.display(), visible(&why.to_string())),
            Err(why) => why.to_string(),
        };
        cx.console.warning(format_args!("{why}; {coarse}"));
    }
}
