//! Calls the library as C does.

#![allow(unsafe_code)]

mod control;
mod misuse;
mod placement;
mod poses;
mod stability;

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use gambol_c::*;
use gambol_compiler::source::MemoryFiles;

const GRAPH: &str = r#"
(define-rig "hero.glb" :root "root")
(define-events :types (hitbox))
(define-param speed :float 0 :range (0 4))
(define-param armed :bool #f)
(define-param lives :int 3)
(define-param mood :enum (calm wary))
(define-param target :vec3 (0 0 0))
(define-param lean :quat (0 0 0 1))
(define-socket "sword" :joint "hand.r" :offset (0 0.1 0))
(define-clip "idle" :loop #t)
(define-clip "roll" :root-motion xz
  :events (((range 4f 20f) hitbox "body" :damage 10 :loud #t :sound "thud")))
(define-state simple :name "idle" :clip "idle"
  :transitions ((transition "roll" "roll" :fade-time 0) (transition "wave" "wave" :if armed)))
(define-state simple :name "roll" :clip "roll" :flags (anim-state-flag low)
  :transitions ((transition-end "idle" :fade-time 0)))
(define-state simple :name "wave" :clip "wave")
(define-transitions (trans :from "wave" :to "idle" :type inertial :duration 0.3))
(define-montage "combo" :slot "action"
  (section "one" "attack-1" :next "two") (section "two" "attack-2") (section "three" "attack-3"))
(define-montage "ouch" :slot "action" (section "one" "hit"))
(define-layer "action" :mode override (define-state complex :name "open" :tree (slot "action" (empty))))
(define-post (spring "scarf.1" "scarf.2" "scarf.3") (external "ragdoll"))"#;

const DOOR: &str = r#"
(define-param speed :float 0)
(define-clip "swing" :duration 1)
(define-state simple :name "idle" :clip "swing")"#;

const JOINTS: usize = 25;
const DT: f32 = 1.0 / 60.0;

static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| compile(GRAPH));

fn compile(graph: &str) -> Vec<u8> {
    let rig = include_bytes!("../../../../assets/hero.glb");
    let files = MemoryFiles::new().with("graph.scm", graph).with("hero.glb", rig);
    let built = gambol_compiler::compile("graph.scm", &files, &Default::default());
    built.pack.as_ref().unwrap_or_else(|| panic!("{}", built.render_diagnostics(false))).to_bytes()
}

fn text(pointer: *const c_char) -> String {
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap().into()
}

#[track_caller]
fn ok(status: GambolStatus) {
    assert_eq!(status, GAMBOL_OK, "{}", text(gambol_last_error()));
}

/// What a call writes to its output.
#[track_caller]
fn got<T>(call: impl FnOnce(*mut T) -> GambolStatus) -> T {
    let mut out = MaybeUninit::uninit();
    ok(call(out.as_mut_ptr()));
    unsafe { out.assume_init() }
}

#[track_caller]
fn got_sized<T>(call: impl FnOnce(*mut T, usize) -> GambolStatus) -> T {
    got(|out| call(out, size_of::<T>()))
}

/// A program and one instance of it.
struct Hero {
    program: *mut GambolProgram,
    instance: *mut GambolInstance,
}

impl Hero {
    fn new() -> Self {
        Self::of(&PACK)
    }

    fn of(pack: &[u8]) -> Self {
        let program =
            got(|out| unsafe { gambol_program_load(pack.as_ptr().cast(), pack.len(), out) });
        Self {
            program,
            instance: got(|out| unsafe { gambol_instance_new(program.as_ref(), 0, out) }),
        }
    }

    fn program(&self) -> Option<&GambolProgram> {
        unsafe { self.program.as_ref() }
    }

    fn get(&self) -> Option<&GambolInstance> {
        unsafe { self.instance.as_ref() }
    }

    fn edit(&mut self) -> Option<&mut GambolInstance> {
        unsafe { self.instance.as_mut() }
    }

    fn find(&self, kind: GambolKind, name: &CStr) -> u32 {
        got(|out| unsafe { gambol_find(self.program(), kind, name.as_ptr(), out) })
    }

    fn request(&mut self, name: &CStr) -> GambolAnswer {
        let request = self.find(GAMBOL_KIND_REQUEST, name);
        got(|out| unsafe { gambol_request(self.edit(), request, GAMBOL_NONE, 0.0, out) })
    }

    fn update(&mut self, dt: f32) -> GambolResults {
        ok(gambol_update(self.edit(), dt));
        self.results()
    }

    fn results(&self) -> GambolResults {
        got_sized(|out, size| unsafe { gambol_results(self.get(), out, size) })
    }

    fn event(&self, index: u32) -> GambolEvent {
        got_sized(|out, size| unsafe { gambol_event(self.get(), index, out, size) })
    }

    fn state(&self) -> String {
        let playback = got_sized(|out, size| unsafe { gambol_current(self.get(), 0, out, size) });
        text(got(|out| unsafe {
            gambol_name(self.program(), GAMBOL_KIND_STATE, playback.state, out)
        }))
    }

    fn model(&self) -> [GambolMatrix; JOINTS] {
        got(|out: *mut [_; JOINTS]| unsafe { gambol_model_pose(self.get(), out.cast(), JOINTS) })
    }

    fn step(&mut self) -> [GambolMatrix; JOINTS] {
        self.update(DT);
        ok(unsafe { gambol_evaluate(self.instance, GAMBOL_OUTPUT_PALETTE) });
        self.model()
    }

    fn save(&mut self) -> Vec<u8> {
        let length =
            got(|length| unsafe { gambol_save(self.edit(), std::ptr::null_mut(), 0, length) });
        let mut bytes = vec![0u8; length];
        got(|written| unsafe {
            gambol_save(self.edit(), bytes.as_mut_ptr().cast(), length, written)
        });
        bytes
    }

    fn restore(&mut self, bytes: &[u8]) -> GambolStatus {
        unsafe { gambol_restore(self.edit(), bytes.as_ptr().cast(), bytes.len()) }
    }
}

impl Drop for Hero {
    fn drop(&mut self) {
        unsafe {
            gambol_program_free(self.program);
            gambol_instance_free(self.instance);
        }
    }
}
