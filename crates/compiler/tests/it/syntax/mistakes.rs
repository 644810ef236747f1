//! Each mistake, beside exactly what the designer reads.

use super::Loaded;

/// Each source with its errors, which are as many as it has mistakes.
fn report(name: &str, cases: &[(usize, &str)]) -> String {
    let one = |&(mistakes, source): &(usize, &str)| {
        let loaded = Loaded::new(name, source);
        assert_eq!(loaded.codes().len(), mistakes, "{source}\n{}", loaded.rendered());
        format!("----- SOURCE\n{source}\n----- ERRORS\n{}\n", loaded.rendered())
    };
    cases.iter().map(one).collect()
}

#[test]
fn brackets_and_characters() {
    let errors = report(
        "hero.scm",
        &[
            (
                2,
                "(define-state complex :name \"a\"\n  :tree (lerp \"a\" \"b\"\n  :transitions ((auto \"b\")))\n(define-clip \"c\" :lop #t)",
            ),
            (
                1,
                "(define-state simple :name \"a\" :clip \"a\")\n  :transitions ((auto \"b\")))\n(define-clip \"c\")",
            ),
            (1, "(define-clip \"walk :loop #t)\n(define-clip \"run\")"),
            (1, "(define-clip \"c\" :source \"Walk :loop #t :events ((0 sfx \"a\")))"),
            (1, "#| no end\n(define-clip \"c\")"),
            (1, "(define-clip “walk”)"),
            (3, "（define-clip \"c\" ：loop #t） ；注释"),
            (2, "(define-param p :vec3 [0 −1 0])"),
            (1, "(define-clip \"c\" :duration 0,5)"),
            (2, "(define-param p :enum '(a, b))"),
            (2, "(define-clip \"c\" :loop #yes :fps 1e99)"),
            (1, "(define-clip \"c\" #;)"),
        ],
    );
    insta::assert_snapshot!(errors);
}

#[test]
fn forms_and_options() {
    let errors = report(
        "hero.scm",
        &[
            (1, r#"(define-stat simple :name "a" :clip "a")"#),
            (1, r#"(define-state complex :name "a" :tree (anim-node-lrep "a" "b"))"#),
            (2, r#"(transition "a" "b") (clip "c")"#),
            (1, r#"(define-state simple :nmae "a" :clip "a")"#),
            (1, r#"(define-socket "s" :joint "j" :colour 1)"#),
            (1, r#"(define-clip "c" :loop #t :loop #f)"#),
            (
                2,
                r#"(define-transition-group "g" (auto "a" :duration 1 :fade-time 1 (range 0 1) :during "w"))"#,
            ),
            (2, r#"(define-state simple :clip :initial #t)"#),
            (2, r#"(define-state complex :name "a" :tree (lerp (select x)))"#),
            (1, r#"(define-clip "c" loop #t)"#),
            (2, r#"(define-state simple :name "a" :tree "a" :rate 2)"#),
            (1, r#"(define-transition-group "g" (auto "a" :type forbidden))"#),
            (2, "(define-param a) (define-param b :bool #t :range (0 1))"),
            (1, "(define-param a :flaot 0)"),
        ],
    );
    insta::assert_snapshot!(errors);
}

#[test]
fn values() {
    let errors = report(
        "hero.scm",
        &[
            (3, r#"(define-clip walk :loop true :duration 2s)"#),
            (3, r#"(define-clip "c" :fps 0 :duration -1 :loop 1.5)"#),
            (2, r#"(define-clip "" :events (6f footstep "left"))"#),
            (2, r#"(define-clip "c" :events ((1 hit :damage 1 :damage 2) (1)))"#),
            (2, r#"(define-transitions (trans :from () :to "*" :type smoth))"#),
            (
                2,
                r#"(define-transition-group "g" (auto "a" :curve (bezier 2 0 1 1) :start (+ 1 6f)))"#,
            ),
            (
                2,
                "(define-param p :float 0) (define-transition-group \"g\"\n  (auto \"a\" :when (p > 1) :window-start p))",
            ),
            (2, "(define-param p :enum (a b a) :default c)"),
            (
                3,
                "(define-param p :float 0 :range (1 0)) (define-param q :quat (0 0 0 0)) (define-param v :vec3 (1 2))",
            ),
            (2, r#"(define-scenario "s" (wait 50%) (step -1))"#),
            (1, "(allow E_ARITY)"),
        ],
    );
    insta::assert_snapshot!(errors);
}

#[test]
fn macros_constants_and_includes() {
    let errors = report(
        "hero.scm",
        &[
            (1, "(define-macro (pose n) (define-clip n :lop #t))\n(pose \"a\")\n(pose \"b\")"),
            (1, "(define fade \"quick\")\n(define-clip \"c\" :duration fade)"),
            (1, "(define fade 1)\n(define-clip \"c\" :duration fdae)"),
            (1, "(define-macro (pose n) (define-clip n))\n(pose \"a\" \"b\")"),
            (1, "(define-macro (a) (b))\n(define-macro (b) (a))\n(a)"),
            (1, "(define a (+ b 1))\n(define b a)\n(define-clip \"c\" :fps a)"),
            (
                3,
                "(define a 1) (define a 2)\n(define-macro (m)) (define-macro (m))\n(define-param a :int 0)",
            ),
            (
                4,
                "(define-macro m) (define-macro (include x)) (define-macro (n x x))\n(define-layer \"l\" (define-macro (o)))",
            ),
            (1, "(define (double x) (* 2 x))"),
            (1, "(define-clip (concat \"a\" 6f))"),
            (2, "(include \"othre.scm\") (include 3) (macro-from-there constant-from-there)"),
        ],
    );
    insta::assert_snapshot!(errors);
}

#[test]
fn ron() {
    let errors = report(
        "hero.ron",
        &[
            (1, r#"State(name: "a")"#),
            (1, "[\n  Clip(name: \"a\")\n  Clip(name: \"b\"),\n]"),
            (1, "[\n  Clip(name: \"a\"),\n"),
            (1, r#"[Clip(name: "a"]"#),
            (1, r#"[Clip(name: "a)]"#),
            (1, r#"[Clip(name: “a”)]"#),
            (1, r#"[Clip（name: "a")]"#),
            (1, r#"[Clip(name: "a", duration: 0,5)]"#),
            (1, r#"[Clip(name: "a", duration: 6f)]"#),
            (1, r#"[Clip("a", loop: true)]"#),
            (1, r#"[Clip(name: "a", root-motion: true)]"#),
            (3, r#"[Stat(name: "a"), Clip(nmae: "a", root_motoin: Xz)]"#),
            (2, r#"[State(name: "a", tree: Lerp(b: Clip("b")))]"#),
            (3, r#"[Clip(name: "a", name: "b", space: Mseh, duration: Frames("6"))]"#),
            (2, r#"[Macro(name: Group, args: [], body: [])]"#),
        ],
    );
    insta::assert_snapshot!(errors);
}

#[test]
fn a_definition_survives_mistakes_in_its_parts() {
    let loaded = Loaded::new(
        "hero.scm",
        r#"(define-state complex :name "a" :tree (lrep) :flags 3) (define-param p :flaot 0)"#,
    );
    assert_eq!(
        (loaded.graph.base.states.len(), loaded.graph.params.len(), loaded.graph.incomplete),
        (1, 1, false)
    );
    assert!(Loaded::new("hero.scm", r#"(define-state simple :clip "a")"#).graph.incomplete);
}

#[test]
fn colour_is_only_given_when_asked_for() {
    let loaded = Loaded::new("hero.scm", "oops");
    assert!(loaded.findings()[0].render(&loaded.sources, true).contains('\u{1b}'));
    assert!(!loaded.rendered().contains('\u{1b}'));
}
