//! What the designer is told of a faulty tree.

use super::stage::findings;

/// One snapshot for each source, with the source beside its findings.
macro_rules! reported {
    ($($name:ident: $source:expr;)*) => {$(
        #[test]
        fn $name() {
            let source: &str = &$source;
            insta::assert_snapshot!(stringify!($name), findings(source), source);
        }
    )*};
}

fn state(head: &str, tree: &str) -> String {
    format!("{head}\n(define-state complex :name \"s\" :tree\n  {tree})")
}

const ORDERS: &str = r#"(define-clip "a" :source "one" :loop #t :markers ((0 "L") (0.2 "M") (0.5 "R")))
(define-clip "b" :source "two" :loop #t :markers ((0 "L") (0.2 "R") (0.5 "M")))"#;

reported! {
    coincident_points: state("", r#"(lerp (blend-1d u (1 "x0") (1.0 "x1"))
    (blend-2d u v ((0 1) "x0") ((1 0) "x1") ((0 1) "x2")))"#);
    collinear_points: state("", r#"(lerp (blend-2d u v ((0 0) "x0") ((1 0) "x1"))
    (blend-2d u v ((0.1 0.3) "x0") ((0.2 0.6) "x1") ((0.7 2.1) "x2")))"#);
    bad_keys: state("", r#"(lerp (select weapon (none "x0") (swrod "x1") (none "x2"))
    (select n (#t "x0") (1 "x1")))"#);
    missing_key: state("", r#"(select weapon (none "x0") (sword "x1"))"#);
    no_odds: state("", r#"(random (0 "x0") (0 "x1"))"#);
    unused_options: state("", r#"(lerp (clip "one" :phase u :rate 2) (clip "one" :start 1.5))"#);
    mixed_spaces: state(
        r#"(define-clip "a" :source "one" :additive rest)
(define-clip "b" :source "two" :additive rest :space mesh)"#,
        r#"(additive "x0" (lerp "a" (additive "b" "a" :space mesh)))"#,
    );
    slot_of_two_kinds: state(
        r#"(define-montage "m" :slot "body" (section "a" "one"))"#,
        r#"(additive (slot "body" "x0") (slot "body" (empty)))"#,
    );
    not_a_function_of_time: state("", r#"(seq (clip "one" :rate u) (clip "two" :clock global)
    (machine (define-state simple :name "a" :clip "x0")))"#);
    times_that_do_not_fit: state("", r#"(seq "one" "two" (hold 50%) (hold-to 1) :overlap 1.5)"#);
    two_groups_in_a_timeline: state("", r#"(seq (sync "g" "one") (sync "h" "two"))"#);
    too_many_pieces: state("", r#"(seq (seq (clip "one" :loop 300) :loop 300) "two")"#);
    too_many_stops: state(
        r#"(define-clip "one" :events ((0.1 cue "a") (0.2 cue "b")))"#,
        r#"(seq (clip "one" :loop 40000))"#,
    );
    too_long: state("", r#"(seq (clip "one" :rate 0.0000001) (hold 1e30))"#);
    marker_orders_in_a_space: state(ORDERS, r#"(lerp "a" "b")"#);
    marker_orders_across_layers: state(ORDERS, r#"(sync "g" "a")"#)
        + "\n" + r#"(define-layer "top" (define-state complex :name "t" :tree (sync "g" "b")))"#;
    one_shot_follower: state("", r#"(average (1 (sync "g" (clip "one" :loop #t))) (1 (sync "g" "two")))"#);
}

#[test]
fn members_that_can_step_together_get_no_warning() {
    let common = r#"(define-clip "c" :source "one" :loop #t :markers ((0 "R") (0.5 "L")))"#;
    for tree in [
        r#"(lerp3 "a" "b" "c")"#,
        r#"(sync "g" (average (1 "a") (1 "b") (1 "c")))"#,
        r#"(average (1 (sync "g" "a")) (1 (sync "g" "two" :role always-leader)))"#,
        r#"(average (1 (sync "g" "a" :role always-follower)) (1 (sync "g" "two")))"#,
        r#"(sync "g" (average (1 "a") (1 "x0")))"#,
    ] {
        assert_eq!(findings(&state(&format!("{ORDERS}{common}"), tree)), "", "{tree}");
    }
}

#[test]
fn a_group_has_room_for_64_names() {
    let source = |count: u8| {
        let markers: String = (0..count).map(|n| format!("({n}% \"m{n}\")")).collect();
        state(&format!("(define-clip \"one\" :markers ({markers}))"), r#"(sync "g" "one")"#)
    };
    assert_eq!(findings(&source(64)), "");
    assert!(findings(&source(65)).contains("over 64 names"));
}
