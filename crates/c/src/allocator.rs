//! Takes the library's memory from the engine.
//!
//! Each block ends with the address of the allocator that gave it, and goes back there. So the
//! engine may set one at any time.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;
use std::sync::atomic::{AtomicPtr, Ordering};

use crate::GambolStatus;
use crate::pointers::given;
use crate::status::guard;

/// The engine's own memory. Any thread that uses the library may call it. It will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct GambolAllocator {
    /// Gives `size` bytes, which is never 0, at a multiple of `alignment`, which is a power of two.
    /// If it gives null, the process aborts.
    pub allocate: Option<
        unsafe extern "C" fn(user: *mut c_void, size: usize, alignment: usize) -> *mut c_void,
    >,
    /// Takes a block back, with the size and the alignment that it was asked for with.
    pub release: Option<
        unsafe extern "C" fn(user: *mut c_void, block: *mut c_void, size: usize, alignment: usize),
    >,
    /// Is passed to both.
    pub user: *mut c_void,
}

type Owner = *mut GambolAllocator;

/// Null for the system's.
static CURRENT: AtomicPtr<GambolAllocator> = AtomicPtr::new(std::ptr::null_mut());

struct Engine;

#[global_allocator]
static ENGINE: Engine = Engine;

fn with_owner(layout: Layout) -> Option<Layout> {
    Layout::from_size_align(layout.size() + size_of::<Owner>(), layout.align()).ok()
}

unsafe impl GlobalAlloc for Engine {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(whole) = with_owner(layout) else { return std::ptr::null_mut() };
        let owner = CURRENT.load(Ordering::Acquire);
        unsafe {
            let block = match owner.as_ref() {
                Some(&GambolAllocator { allocate: Some(allocate), user, .. }) => {
                    allocate(user, whole.size(), whole.align()).cast()
                }
                _ => System.alloc(whole),
            };
            if !block.is_null() {
                block.add(layout.size()).cast::<Owner>().write_unaligned(owner);
            }
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some(whole) = with_owner(layout) else { return };
        unsafe {
            match block.add(layout.size()).cast::<Owner>().read_unaligned().as_ref() {
                Some(&GambolAllocator { release: Some(release), user, .. }) => {
                    release(user, block.cast(), whole.size(), whole.align());
                }
                _ => System.dealloc(block, whole),
            }
        }
    }
}

/// Has all later memory come from `allocator`, or with null from the system. Each block goes back
/// where it came from, so the struct must stay in place and unchanged until all that was made or
/// changed with it has been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_set_allocator(allocator: *const GambolAllocator) -> GambolStatus {
    guard(|| {
        if let Some(allocator) = unsafe { allocator.as_ref() } {
            given(allocator.allocate, "allocate")?;
            given(allocator.release, "release")?;
        }
        CURRENT.store(allocator.cast_mut(), Ordering::Release);
        Ok(())
    })
}
