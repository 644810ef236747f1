//! Banks come and go while characters play.

use crate::damage::damaged;
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::{Output, ReferenceBackend};
use gambol_runtime::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const GRAPH: &str = r#"(define-rig "hero.glb" :root "root")
    (define-clip "roll" :root-motion #t :events ((0.5 thud "back")))
    (define-state simple :name "death" :clip "death" :loop ping-pong :transitions ((transition "roll" "roll" :type inertial)))
    (define-state simple :name "roll" :clip "roll" :transitions ((transition-end "death")))"#;
const BANK: &str = r#"(define-bank "rare" "death" "roll")"#;

/// The program, with no bank loaded, and the files of its banks.
fn banked(source: &str) -> (Program, Vec<Vec<u8>>) {
    (program(source), compiled(source).banks.into_iter().map(|bank| bank.bytes).collect())
}

fn rare() -> (Program, Vec<u8>, BankId) {
    let (program, mut files) = banked(&format!("{GRAPH} {BANK}"));
    let id = program.find("rare").unwrap();
    (program, files.remove(0), id)
}

#[test]
fn a_loaded_bank_plays_as_the_whole_pack_and_a_missing_one_changes_no_logic() {
    let ((loaded, file, _), (coarse, ..)) = (rare(), rare());
    loaded.load_bank(&file).unwrap();
    let most = coarse.rig().unwrap().banks().unwrap().entries()[0].coarse_error;
    let mut all = [&program(GRAPH), &loaded, &coarse].map(Posed::new);
    let mut furthest = 0.0f32;
    for tick in 0..150 {
        for each in &mut all {
            if tick == 50 {
                each.request("roll");
            }
            each.step(1.0 / 60.0);
        }
        let [whole, loaded, coarse] = &all;
        assert_eq!(whole.hero.pose, loaded.hero.pose);
        let logic = |it: &Posed| {
            let frame = it.animator.frame();
            (
                frame.plan().clone(),
                frame.root_motion(),
                frame.events().map(|it| label(&it)).collect::<Vec<_>>(),
            )
        };
        assert_eq!(logic(whole), logic(coarse));
        furthest = furthest.max(apart(&whole.hero.pose, &coarse.hero.pose));
    }
    assert!(furthest > 0.002 && furthest < 1.5 * most && most < 0.1, "{furthest} against {most}");
}

#[test]
fn coarse_copies_take_a_quarter_and_play_alike_on_both_backends_without_a_seam() {
    let (program, files) = banked(
        r#"(define-rig "hero.glb") (define-bank "all" "*") (define-clip "run" :loop #t)
        (define-clip "idle" :loop #t) (define-clip "hit" :additive first-frame :loop #t)
        (define-state complex :name "s" :tree (additive (lerp "run" "idle" :sync #f) "hit"))"#,
    );
    let rig = program.rig().unwrap();
    assert!(4 * rig.clips().iter().map(pose::Clip::byte_size).sum::<usize>() <= files[0].len());
    let mut both = [&program; 2].map(Posed::new);
    let backend = Box::new(pose::ReferenceBackend::new(rig));
    both[1].animator = Animator::with_backend(&program, pose::Output::Model, backend);
    both.iter_mut().for_each(|it| _ = it.step(0.0));
    for tick in 0..2000 {
        let [moved, _] = both.each_mut().map(|it| it.step(0.002));
        assert!(moved < 0.02, "a joint moved {moved} at {tick}");
        assert!(apart(&both[0].hero.pose, &both[1].hero.pose) < 1e-4, "at {tick}");
    }
}

#[test]
fn loading_and_dropping_make_no_pop_on_either_backend() {
    for is_reference in [false, true] {
        let (program, file, id) = rare();
        let (mut whole, mut it) = (Posed::new(&self::program(GRAPH)), Posed::new(&program));
        if is_reference {
            let backend = Box::new(ReferenceBackend::new(program.rig().unwrap()));
            it.animator = Animator::with_backend(&program, Output::Model, backend);
        }
        // A pop of its own size would be the coarse copy's whole error.
        let (mut errors, mut extra) = (Vec::new(), 0.0f32);
        for tick in 0..2400 {
            match tick {
                400 | 1000 | 1700 => _ = program.load_bank(&file).unwrap(),
                900 | 1300 => assert!(program.drop_bank(id)),
                _ => {}
            }
            // At once with a cut, too.
            for each in [&mut whole, &mut it].into_iter().filter(|_| tick == 1300) {
                each.request("roll");
            }
            let [own, others] = [&mut it, &mut whole].map(|each| each.step(1.0 / 960.0));
            extra = extra.max(if tick > 0 { own - others } else { 0.0 });
            errors.push(apart(&whole.hero.pose, &it.hero.pose));
        }
        assert!(errors[399] > 0.01 && errors[1699] > 0.01, "{} {}", errors[399], errors[1699]);
        assert!(errors[800] < 1e-4 && errors[2399] < 1e-4, "{} {}", errors[800], errors[2399]);
        assert!(extra < 0.006, "a joint moved {extra} further in one update");
    }
}

#[test]
fn the_frame_allocates_nothing_while_another_thread_loads_and_drops() {
    let (program, file, id) = rare();
    let mut animator = Animator::new(&program, Output::Palette).unwrap();
    let mut crowd: Vec<_> = (0..5).map(|_| animator.character(()).clone()).collect();
    let (roll, done) = (program.request("roll").unwrap(), AtomicBool::new(false));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                program.load_bank(&file).unwrap();
                std::thread::yield_now();
                program.drop_bank(id);
            }
        });
        let mut eases = 0;
        let counted = allocation_counter::measure(|| {
            for tick in 0.. {
                crowd[tick % 4].instance.request(roll);
                animator.update(&mut crowd, 0.1, |_, _| {}).unwrap();
                let asked = &crowd[0].instance;
                std::hint::black_box(asked.banks_needed().chain(asked.banks_ahead()).count());
                // Nothing but the bank eases the last one.
                eases += usize::from(crowd[4].history.is_easing());
                if eases == 20 || !crowd[4].pose.model().iter().all(|it| it.is_finite()) {
                    break;
                }
            }
        });
        done.store(true, Ordering::Relaxed);
        assert_eq!((counted.count_total, eases), (0, 20));
    });
}

#[test]
fn a_dropped_bank_is_freed_once_no_character_shows_it() {
    let (program, file, id) = rare();
    let (bank, mut it) = (Bank::load(&file).unwrap(), Posed::new(&program));
    assert_eq!((program.has_bank(id), program.drop_bank(id)), (false, false));
    assert_eq!((program.add_bank(&bank), program.has_bank(id)), (Ok(id), true));
    it.step(0.1);
    program.drop_bank(id);
    assert_eq!(Arc::strong_count(bank.clips()), 2);
    it.step(0.1);
    assert_eq!(Arc::strong_count(bank.clips()), 1);
}

#[test]
fn a_damaged_or_foreign_bank_is_refused_and_changes_nothing() {
    let (program, file, id) = rare();
    let other = |source: String| banked(&source).1.remove(0);
    let looser = other(format!("{GRAPH} {BANK}").replace(":root \"root\"", ":tolerance 0.002"));
    let mut later = file.clone();
    later[8] = 9;
    for (bytes, why) in [
        (&looser[..], BankError::OtherBuild("rare".into())),
        (
            &other(format!("{GRAPH} {}", BANK.replace("rare", "odd"))),
            BankError::Unknown("odd".into()),
        ),
        (program.pack().bytes(), BankError::NotABank),
        (&later, BankError::Version(9)),
        (&file[..file.len() - 1], BankError::Damaged),
        (&[], BankError::Damaged),
    ] {
        assert_eq!(program.load_bank(bytes), Err(why));
    }
    let random = &mut Rng::with_seed(3);
    for bytes in (0..300).map(|_| damaged(&file, random)).filter(|bytes| *bytes != file) {
        assert!(program.load_bank(&bytes).is_err());
    }
    assert!(!program.has_bank(id));
    program.load_bank(&file).unwrap();
    assert!(program.load_bank(&looser).is_err() && program.has_bank(id));
}

#[test]
fn graphs_share_a_bank_whatever_their_states() {
    let graph = |bank: &str, clips: [&str; 2]| {
        let states = clips.map(|it| format!(r#"(define-state simple :name "{it}" :clip "{it}")"#));
        banked(&format!(r#"(define-rig "hero.glb") {bank} {}"#, states.concat()))
    };
    let [plain, shared] =
        ["", ":shared #t"].map(|it| format!(r#"(define-bank "b" "attack-*" {it})"#));
    assert!(graph(&plain, ["attack-1", "attack-2"]).1 == graph(&plain, ["attack-2", "attack-1"]).1);
    assert!(graph(&plain, ["attack-1", "idle"]).1 != graph(&plain, ["attack-2", "idle"]).1);
    let [(a, files), (b, same)] =
        [["attack-1", "idle"], ["attack-3", "attack-2"]].map(|it| graph(&shared, it));
    assert!(files == same);
    let bank = Bank::load(&files[0]).unwrap();
    for (program, clips) in [(a, ["attack-1", "idle"]), (b, ["attack-3", "attack-2"])] {
        program.add_bank(&bank).unwrap();
        let mut both = [&program, &graph("", clips).0].map(Posed::new);
        both.iter_mut().for_each(|it| _ = it.step(0.4));
        assert_eq!(both[0].hero.pose, both[1].hero.pose);
    }
}

#[test]
fn the_game_is_told_which_banks_are_needed_and_which_are_next() {
    let clips = ["idle", "aim", "wave", "hit", "roll", "jump", "land", "fall", "death", "get-up"];
    let banks = clips.map(|it| format!(r#"(define-bank "{it}" "{it}")"#)).concat();
    let mut it = Actor::new(&format!(
        r#"(define-rig "hero.glb") {banks} (define-param weapon :enum (fists bow))
        (define-clip-set weapon (bow ("idle" "aim")))
        (define-state complex :name "idle" :tree (slot "arms" "idle") :transitions ((transition "go" "air" :via "jump" :fade-time 0.2)))
        (define-state simple :name "jump" :clip "jump" :transitional #t)
        (define-state complex :name "air" :tree (machine
          (define-state simple :name "fall" :clip "fall" :transitions ((transition "land" "land")))
          (define-state simple :name "land" :clip "land")))
        (define-state simple :name "death" :clip "death" :transitions ((transition-end "get-up")))
        (define-state simple :name "get-up" :clip "get-up")
        (define-transitions (trans :from "idle" :to "death"))
        (define-montage "greet" :slot "arms" (section "one" "wave") (section "two" "hit"))"#
    ));
    fn names(it: &Actor, banks: impl Iterator<Item = BankId>) -> String {
        banks.map(|bank| it.program.name(bank)).collect::<Vec<_>>().join(" ")
    }
    let told = |it: &Actor| {
        format!(
            "{} / {}",
            names(it, it.instance.banks_needed()),
            names(it, it.instance.banks_ahead())
        )
    };
    assert_eq!(told(it.wait(0.1)), "idle / jump fall death");
    assert_eq!(told(it.set("weapon", ParamValue::Enum(1))), "aim / jump fall death");
    let (greet, land) =
        (it.program.find::<MontageId>("greet").unwrap(), it.program.state("air/land"));
    assert_eq!(names(&it, it.instance.banks_of_montage(greet)), "wave hit");
    assert_eq!(names(&it, it.instance.banks_of_state(land.unwrap())), "land");
    it.request("go");
    assert_eq!(told(it.wait(0.1)), "aim jump / fall");
    assert_eq!(told(it.wait(1.0)), "fall / land");
}

#[test]
fn a_reload_keeps_the_banks_that_have_not_changed_and_a_drop_after_it_holds() {
    let source = format!(r#"{GRAPH} (define-bank "a" "death") (define-bank "b" "roll")"#);
    let (old, files) = banked(&source);
    files.iter().for_each(|file| _ = old.load_bank(file).unwrap());
    let [mut first, mut second] = [(); 2].map(|()| Posed::new(&old));
    first.step(0.7);
    let new = program(&source.replace(":root-motion #t", ":root-motion #t :tolerance 0.01"));
    first.reload(&new);
    assert!(first.step(0.0) < 1e-4);
    let [a, b] = ["a", "b"].map(|name| new.find::<BankId>(name).unwrap());
    assert_eq!((new.has_bank(a), new.has_bank(b)), (true, false));
    new.drop_bank(a);
    second.reload(&new);
    assert!(!new.has_bank(a));
}

#[test]
fn a_damaged_table_of_banks_bodies_or_swaps_is_refused_or_plays() {
    let source = format!(
        r#"{GRAPH} {BANK} (define-body "small" "hero.glb" :scale 0.5) (define-post (lock-feet) (spring "scarf.1"))
        (define-socket "s" :joint "head") (define-param w :enum (a b c) :default b) (define-clip-set w (b ("death" "walk")))"#
    );
    let (file, bank) = (pack_bytes(&source), compiled(&source).banks.remove(0).bytes);
    let (random, mut played) = (&mut Rng::with_seed(4), 0);
    for tag in [b"BANK", b"BODY", b"swap"] {
        let start = file.windows(4).rposition(|it| it == tag).unwrap() + 8;
        let len = u32::from_le_bytes(file[start - 4..start].try_into().unwrap()) as usize;
        for _ in 0..150 {
            let mut bytes = file.clone();
            // A body's own tables come after its skeleton.
            bytes[start + len - 1 - random.usize(..len.min(900))] =
                [0, 1, 0x7f, 0xff, random.u8(..)][random.usize(..5)];
            gambol_format::file::seal(&mut bytes);
            let Ok(program) = Program::load(&bytes) else { continue };
            let _ = program.load_bank(&bank);
            let mut it = Posed::new(&program.with_body("small").unwrap_or(program.clone()));
            for member in 0..3 {
                it.hero.instance.set(ParamId::from_index(0), ParamValue::Enum(member)).unwrap();
                it.step(0.3);
                it.hero.instance.banks_ahead().for_each(drop);
            }
            played += 1;
        }
    }
    assert!(played > 100, "only {played} damaged packs were played");
}
