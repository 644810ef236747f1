//! Showing a character in `gambol studio`, and taking the edits that are made there.

use gambol_runtime::StudioLink;

use crate::pointers::{given, put, put_new};
use crate::status::{Result, bad_value, failure, guard};
use crate::{
    GAMBOL_ERROR_INTERNAL, GAMBOL_ERROR_NOT_READY, GambolInstance, GambolProgram, GambolStatus,
};

/// The port of `gambol studio`, unless it is given another.
pub const GAMBOL_STUDIO_PORT: u32 = 7426;

const _: () = assert!(GAMBOL_STUDIO_PORT == StudioLink::DEFAULT_PORT as u32);

impl GambolInstance {
    fn link(&mut self) -> Result<&mut StudioLink> {
        let unlinked = || failure(GAMBOL_ERROR_NOT_READY, "call gambol_link first");
        self.link.as_deref_mut().ok_or_else(unlinked)
    }
}

/// Shows the character in a studio on that port of 127.0.0.1, whenever one is there; 0 ends that.
/// It starts a thread, and no call waits for the studio. This is for development builds: it takes
/// any valid pack that a program on that port sends, and while connected, updates allocate.
#[unsafe(no_mangle)]
pub extern "C" fn gambol_link(instance: Option<&mut GambolInstance>, port: u32) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let port = u16::try_from(port).map_err(|_| bad_value(format_args!("{port} is no port")))?;
        let link = (port != 0).then(|| StudioLink::new(port)).transpose();
        this.link = link.map_err(|error| failure(GAMBOL_ERROR_INTERNAL, error))?.map(Box::new);
        Ok(())
    })
}

/// Whether a studio is listening.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_link_is_connected(
    instance: Option<&mut GambolInstance>,
    out: *mut bool,
) -> GambolStatus {
    guard(|| unsafe { put(out, given(instance, "instance")?.link()?.is_connected()) })
}

/// The studio's newest build of the graph, or null if none has come since the last call. Give it to
/// `gambol_reload`, look the indices up again, and free it when you have done with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_link_take_program(
    instance: Option<&mut GambolInstance>,
    out: *mut *mut GambolProgram,
) -> GambolStatus {
    guard(|| {
        let link = given(instance, "instance")?.link()?;
        unsafe { put(out, std::ptr::null_mut()) }?;
        link.take_program().map_or(Ok(()), |it| unsafe { put_new(out, GambolProgram::new(it)) })
    })
}
