//! Parameters and expressions, compiled and then played.

use gambol_format::{Trigger, Value};

use super::{Play, build, check, near, states};

const PARAMS: &str = r#"(define-param a :float 3) (define-param b :float -4) (define-param n :int 2)
    (define-param yes :bool #t) (define-param no :bool #f) (define-param weapon :enum (none sword bow))
    (define-clip "x" :duration 9) (define-clip "y" :duration 9)"#;

/// A graph in which the weight of the clip `y` is (`expr` + 50) / 100.
fn weighed_by(expr: &str) -> String {
    let tree = format!(r#"(lerp "x" "y" :weight (/ (+ {expr} 50) 100))"#);
    format!(r#"{PARAMS} (define-state complex :name "s" :tree {tree})"#)
}

#[test]
fn each_operator_gives_the_same_folded_and_run() {
    for (expr, value) in [
        ("(+ a b n 0.5)", 1.5),
        ("(- a)", -3.0),
        ("(- a b n)", 5.0),
        ("(* a b n)", -24.0),
        ("(/ a n)", 1.5),
        ("(/ a (- n 2))", 0.0),
        ("(* 1e30 1e30 a)", 0.0),
        ("(+ (min a b n) (* 10 (max a b n)))", 26.0),
        ("(abs b)", 4.0),
        ("(hypot a b 12)", 13.0),
        ("(sqrt (* a a 4))", 6.0),
        ("(sqrt b)", 0.0),
        ("(/ (atan2 a a) 10)", 4.5),
        ("(/ (atan2 b 0) 10)", -9.0),
        ("(/ (atan2 (* b (- n 2)) b) 10)", 18.0),
        ("(atan2 (- n 2) (* b (- n 2)))", 0.0),
        ("(+ (x (1 a b)) (* 10 (y (1 a b))) (z (1 a b)))", 27.0),
        ("(length (* n (0 a b)))", 10.0),
        ("(dot (1 a b) (2 n 0.5))", 6.0),
        ("(z (/ (0 a b) (length (0 a b))))", -0.8),
        ("(+ (clamp a 0 n) (clamp b -1 1))", 1.0),
        ("(remap a n 4 10 20)", 15.0),
        ("(remap (+ a 1) 0 1 0 1)", 4.0),
        ("(- (* 1 (+ a a)) (+ 0 (* b n)))", 14.0),
        ("(+ (* 0 (+ a b)) (if #t (+ a n) b) (abs b))", 9.0),
        ("(if (and (< b n a) (<= a 3) (>= n 2) (> a b) (= n 2.0)) 1 0)", 1.0),
        ("(if (or no (not yes) (and #t (< a b))) 1 0)", 0.0),
        ("(if (and #t (or #f (< b a)) (= yes (not no))) (+ a 1) (+ b 1))", 4.0),
    ] {
        let constant = |word: &str| match word {
            "a" => "3".to_owned(),
            "b" => "-4".to_owned(),
            "n" => "2".to_owned(),
            "yes" => "#t".to_owned(),
            "no" => "#f".to_owned(),
            other => other.to_owned(),
        };
        let spaced = expr.replace(')', " )");
        let folded = spaced.split(' ').map(constant).collect::<Vec<_>>().join(" ");
        assert!(build(&weighed_by(&folded)).graph.code.is_empty(), "{folded}");
        for expr in [expr, &folded] {
            let mut play = Play::new(&weighed_by(expr));
            play.step(0.1);
            let found = play.weight("y") * 100.0 - 50.0;
            assert!((found - value).abs() < 1e-3, "{expr} is {found}");
        }
    }
}

#[test]
fn a_graphs_own_names_come_before_the_functions_of_vectors() {
    let names = "(define-param x :float 1) (define-param y :float 2) (define z 3)
        (define-param length :float 4) (define-param v :vec3 (5 6 7))
        (define-macro (diagonal x) (x x x)) (define-macro (flat x z) (x 0 z))";
    for (expr, value) in [
        ("(dot (x y z) (1 1 1))", 6.0),
        ("(+ x (x v) (z (length x y)))", 8.0),
        ("(length (0 length z))", 5.0),
        ("(dot (diagonal (+ y 1)) (flat (* y 2) 1))", 15.0),
    ] {
        let mut play = Play::new(&format!("{names} {}", weighed_by(expr)));
        play.step(0.1);
        near([play.weight("y")], [(value + 50.0) / 100.0]);
    }
    let named = format!("(define-param dot :float 1) {}", weighed_by("(y (dot 2 3))"));
    assert!(build(&named).graph.code.is_empty());
}

#[test]
fn the_functions_of_vectors_check_their_types_and_their_depth() {
    let nested = |depth| "(length (* (1 a 0) ".repeat(depth) + "a" + &"))".repeat(depth);
    for (expr, codes) in [
        ("(x a)".to_owned(), &["E_TYPE"][..]),
        ("(length (0 0 0 1))".to_owned(), &["E_TYPE"]),
        ("(sqrt (1 2 3))".to_owned(), &["E_TYPE"]),
        ("(dot (1 2 3))".to_owned(), &["E_ARITY"]),
        ("(x (0 y 0))".to_owned(), &["E_UNKNOWN_PARAM"]),
        (nested(4), &[]),
        (nested(100), &["E_LIMIT"]),
    ] {
        let found: Vec<_> =
            check(&weighed_by(&expr)).diagnostics.iter().map(|it| it.code).collect();
        assert_eq!(found, codes, "{expr}");
    }
}

#[test]
fn a_member_takes_the_enum_of_the_other_side() {
    let expr = "(+ (if (= sword weapon) 1 0) (if (= (if yes bow none) (on-entry weapon)) 10 0))";
    let mut play = Play::new(&weighed_by(expr));
    play.step(0.1);
    play.set("weapon", 1.0);
    play.step(0.1);
    near([play.weight("y")], [0.51]);
}

#[test]
fn a_parameter_is_clamped_and_smoothed_and_raw_is_not_smoothed() {
    let param = "(define-param v :float 0 :range (0 8) :smooth 0.5)";
    for (expr, weight) in [("v", 0.54), ("(raw v)", 0.58)] {
        let mut play = Play::new(&format!("{param} {}", weighed_by(expr)));
        play.set("v", 20.0);
        play.step(0.5);
        near([play.weight("y")], [weight]);
    }
}

#[test]
fn a_nodes_name_is_a_parameter_that_expressions_can_read() {
    let mut play = Play::new(&format!(
        r#"{PARAMS} (define-state complex :name "s" :tree (lerp "x" "y" :name "lean")
             :transitions ((transition "go" "s" :if (< lean 0.3))))"#
    ));
    play.step(0.1);
    assert_eq!((play.weight("y"), play.request("go").as_str()), (0.5, "Condition"));
    play.set("lean", 0.25);
    play.step(0.1);
    assert_eq!((play.weight("y"), play.request("go").as_str()), (0.25, "Taken"));
}

#[test]
fn an_override_replaces_a_parameter_or_a_state_in_its_place() {
    let graph = build(&format!(
        r#"(define-param v :float 1) {} (define-param v :float 2 :override #t)
           (define-state complex :name "a" :tree (rest) :override #t)"#,
        states(&["a", "b"])
    ))
    .graph;
    assert_eq!((graph.params.len(), graph.globals[0]), (1, 2.0));
    let first = graph.states.first().unwrap();
    assert_eq!((first.name.as_str(), first.players.len(), graph.states.len()), ("a", 0, 2));
}

#[test]
fn conditions_share_temporaries_and_take_no_locals() {
    let sum = "(+ (* a b) (* a n) (* b n) (* a a))";
    let graph = build(&format!(
        r#"{PARAMS} (define-state simple :name "s" :clip "x" :transitions (
             (auto "s" :when (> {sum} 9)) (auto "s" :when (< {sum} -99)) (auto "s" :when (and no #f))))"#
    ))
    .graph;
    assert_eq!((graph.globals.len(), graph.states.first().unwrap().locals), (6 + 2, 0));
    let Trigger::When(never) = graph.transitions.last().unwrap().trigger else { panic!() };
    assert_eq!((never.value, never.code.len()), (Value::ZERO, 0));
}
