//! The modules that `build.rs` generates, as a game uses them.

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Options, compile};
use gambol_runtime::{BindError, CurveId, Frame, Instance, ParamValue, SetError};

gambol_runtime::include_graph!(odd_names);
gambol_runtime::include_graph!(pub bare);

use odd_names::{Curve, Event, Flag, Layer, Montage, Param, Params, Request, Section, State};

const SOURCE: &str = include_str!("graphs/odd-names.scm");

#[test]
fn every_name_stands_for_its_handle() {
    let program = odd_names::load(odd_names::PACK).unwrap();
    macro_rules! check {
        ($($kind:ident $count:literal),*) => {$(
            assert_eq!($kind::ALL.len(), $count);
            for &each in $kind::ALL {
                assert_eq!(program.name(each.id()), each.name());
                assert_eq!($kind::from_id(each.id()), Some(each));
            }
        )*};
    }
    check!(Param 8, Request 3, State 5, Layer 2, Event 2, Flag 1, Curve 1, Montage 1, Section 2);
    assert_eq!(Curve::from_id(CurveId::from_index(1)), None);
    assert_eq!([State::Self_.name(), State::X.name()], ["Self", "*/ `[x]` \"\n"]);
    assert_eq!([Request::Fn.name(), Request::U2192.name()], ["fn", "→"]);
    assert!(bare::Request::ALL.is_empty() && bare::Params::default().inputs().is_empty());
    assert_eq!(Instance::new(&bare::program()).state(), bare::State::Only);
}

#[test]
fn a_game_plays_through_them() {
    let program = odd_names::program();
    let (mut hero, mut frame) = (Instance::new(&program), Frame::new(&program));
    assert!(hero.has_flag(Flag::Impl) && hero.request(Request::跳跃).is_taken());
    hero.play(Montage::Combo).unwrap();
    hero.update(0.5, &mut frame).unwrap();
    assert_eq!(hero.state(), State::InTheAir);
    assert_eq!(hero.current(Layer::UpperBody).unwrap().state, State::UpperBodyIdle);
    assert_eq!(hero.section(Montage::Combo).unwrap(), Section::Combo1);
    assert!(frame.events().any(|event| event.kind() == Event::Match));
    assert!(hero.curve(Curve::JawOpen) > 0.0);
}

#[test]
fn another_graph_refuses_them() {
    let mut other = Instance::new(&bare::program());
    assert_eq!(State::ALL[0].id().index(), other.state().index());
    assert!(other.force(State::ALL[0]).is_err() && other.state() != State::ALL[0]);
    assert_eq!(State::from_id(other.state()), None);
}

#[test]
fn the_struct_holds_every_parameter_in_c_layout() {
    let mut hero = Instance::new(&odd_names::program());
    let start = Params::default();
    assert_eq!((start.r#type, start.self_, start._2nd_wind), (1.5, true, -3));
    assert_eq!(Params::read(&hero), start);
    assert_eq!((std::mem::offset_of!(Params, look_at), size_of::<Params>()), (24, 52));

    let wanted = Params {
        r#type: 2.0,
        self_: false,
        _2nd_wind: 7,
        目标: [1.0, 2.0, 3.0],
        look_at: [0.0, 1.0, 0.0, 0.0],
        option: odd_names::Option::BigSword,
        state: odd_names::StateValue::Err,
        u32: odd_names::U32::ALL_,
    };
    wanted.apply(&mut hero).unwrap();
    assert_eq!(Params::read(&hero), wanted);
    assert_eq!(Params { r#type: f32::NAN, ..start }.apply(&mut hero), Err(SetError::NotFinite));
    assert_eq!(Params::read(&hero), Params { r#type: 2.0, ..start });

    let mut frame = Frame::new(hero.program());
    wanted.inputs().into_iter().for_each(|input| _ = input.apply(&mut hero, &mut frame));
    assert_eq!(Params::read(&hero), wanted);
    hero.set(Param::Option, odd_names::Option::Self_).unwrap();
    assert_eq!(hero.get(Param::Option), Some(ParamValue::Enum(2)));
}

#[test]
fn a_pack_that_no_longer_fits_is_refused_with_the_reason() {
    let load = |from: &str, to: &str| {
        assert!(SOURCE.contains(from));
        let files = MemoryFiles::new().with("edited.scm", SOURCE.replace(from, to));
        odd_names::load(&compile("edited.scm", &files, &Options::build()).pack.unwrap().to_bytes())
    };
    load(":duration 1", ":duration 2").unwrap();
    load("(ok err)", "(ok err more)").unwrap();
    load("(define-clip", "(define-param more :float 0) (define-clip").unwrap();
    let new_state = r#"(define-state simple :name "new" :clip "c") (define-layer"#;
    for (from, to, wanted) in [
        ("self :bool #t", "self :float 0", "the parameter \"self\" was Bool, and is now Float"),
        ("lookAt", "gaze", "the parameter \"lookAt\" has gone"),
        ("(ok err)", "(err ok)", "the member \"ok\" of \"state\" has moved"),
        ("\"fn\"", "\"go\"", "the request \"fn\" has gone"),
        ("(define-layer", new_state, "the state \"idle\" of layer \"upper body\" has moved"),
        ("upper body", "arms only", "the state \"idle\" of layer \"upper body\" has gone"),
        ("match", "clash", "the event \"match\" has gone"),
        ("flag impl", "flag calm", "the flag \"impl\" has gone"),
        ("jaw open", "smile", "the curve \"jaw open\" has gone"),
        ("\"combo\"", "\"flurry\"", "the montage \"combo\" has gone"),
        ("\"2\"", "\"two\"", "the section \"2\" of \"combo\" has gone"),
    ] {
        let refusal = load(from, to).unwrap_err().to_string();
        assert!(refusal.contains(wanted), "{refusal}");
    }
    assert!(matches!(odd_names::load(b"junk"), Err(BindError::Load(_))));
}

#[test]
fn a_placement_is_given_in_plain_numbers() {
    let program = bare::program();
    let (mut hero, mut frame) = (Instance::new(&program), gambol_runtime::Frame::new(&program));
    let at = |z| bare::Placement { position: [0.0, 0.0, z], rotation: [0.0, 0.0, 0.0, 1.0] };
    at(5.0).teleport(&mut hero).unwrap();
    at(5.5).apply(&mut hero).unwrap();
    at(6.0).input().apply(&mut hero, &mut frame);
    assert!(at(f32::NAN).apply(&mut hero).is_err());
    hero.update(0.5, &mut frame).unwrap();
    assert_eq!((bare::Placement::read(&hero), hero.velocity().z), (at(6.0), 2.0));
}
