//! Random graphs on the demo character, and random input for any graph.

use crate::support::HERO_RIG;
use fastrand::Rng;
use gambol_runtime::*;
use std::fmt::Write;

const LOOPS: [&str; 5] = ["idle", "walk", "run", "strafe-left", "aim"];

struct Author<'a> {
    random: &'a mut Rng,
    /// Whether to use only nodes whose clips' weights sum to 1.
    flat: bool,
}

impl Author<'_> {
    fn pick<'t>(&mut self, options: &[&'t str]) -> &'t str {
        options[self.random.usize(..options.len())]
    }

    fn clip(&mut self) -> String {
        let options = self.pick(&["", "", ":rate 0.5", ":rate -1", ":loop ping-pong"]);
        format!(r#"(clip "{}" {options})"#, self.pick(&LOOPS))
    }

    fn tree(&mut self, depth: u32, machines: bool) -> String {
        if depth == 0 {
            return self.clip();
        }
        let kind = self.random.u8(..if self.flat { 10 } else { 15 });
        let [a, b] = [(); 2].map(|()| self.tree(depth - 1, machines && kind != 7));
        let (c, x) = (self.clip(), self.pick(&["x", "y", "0.3"]));
        match kind {
            0 => format!("(lerp {a} {b} :weight {x})"),
            1 => format!("(average ({x} {a}) (0.5 {b}))"),
            2 => format!("(blend-1d {x} (0 {a}) (0.5 {b}) (1 {c}))"),
            3 => format!("(blend-2d x y ((0 0) {a}) ((1 0) {b}) ((0 1) {c}) :mode triangles)"),
            4 => format!(
                "(blend-2d (+ x 0.5) y ((0 1) {a}) ((1 0) {b}) ((0 -1) {c}) :mode directional)"
            ),
            5 => format!("(select on (#f {a}) (#t {b}) :fade-time 0.3)"),
            6 => format!(r#"(sync "g" {a})"#),
            7 if machines => format!(
                r#"(machine (define-state complex :name "a{n}" :tree {a} :transitions ((transition "r0" "b{n}" :fade-time 0.3)))
                            (define-state complex :name "b{n}" :tree {b} :transitions ((auto "a{n}" :when (> (state-time) 0.7) :fade-time 0.3))))"#,
                n = self.random.u32(..)
            ),
            8 => format!(r#"(seq {c} "wave" :overlap 0.3)"#),
            10 => format!(r#"(additive {a} "wave" :weight {x})"#),
            11 => format!(
                r#"(masked {a} {b} :mask "upper" :weight {x} {})"#,
                self.pick(&["", ":space mesh"])
            ),
            12 => format!(r#"(slot "slot" {a})"#),
            13 => format!("(mirror {c})"),
            14 => format!("(lerp {a} (empty) :weight {x})"),
            _ => a,
        }
    }

    fn machine(&mut self) -> String {
        let mut text = String::new();
        for n in 0..3 {
            let mut exits = String::new();
            for name in ["r0", "r1"] {
                let kind = self.pick(&["smooth", "smooth", "frozen", "inertial"]);
                let extra = self.pick(&[
                    "",
                    "",
                    ":curve ease-in-out",
                    r#":profile "upper""#,
                    "(range 20% -) :buffer 0.2",
                ]);
                let extra = if kind == "inertial" { "" } else { extra };
                write!(
                    exits,
                    r#"(transition "{name}" "s{}" :type {kind} :duration 0.4 {extra})"#,
                    self.random.u8(..3)
                )
                .unwrap();
            }
            let depth = self.random.u32(..3);
            let tree = self.tree(depth, true);
            write!(
                text,
                r#"(define-state complex :name "s{n}" :tree {tree} :transitions ({exits}))"#
            )
            .unwrap();
        }
        text + r#"(define-transitions (trans :from "*" :to "*" :duration 0.4))"#
    }
}

/// A graph in which nothing is meant to jump: parameters are smoothed and every change fades.
pub fn smooth_graph(random: &mut Rng, flat: bool) -> String {
    let mut author = Author { random, flat };
    let clips = LOOPS.map(|name| {
        format!(r#"(define-clip "{name}" :loop #t :markers ((0 "L") (50% "R")) :events (((range 10% 60%) hitbox "{name}")))"#)
    });
    format!(
        r#"{HERO_RIG} {} (define-mask "upper" ("chest" 1)) (define-param on :bool #f)
           (define-param x :float 0.5 :range (0 1) :smooth 0.2) (define-param y :float 0.5 :range (0 1) :smooth 0.2)
           (define-layer "base" :max-fades 40) {}
           (define-layer "top" :mask "upper" :weight x :max-fades 40 {} (define-state complex :name "open" :tree (slot "slot" "idle")))
           (define-montage "m" :slot "slot" :fade-in 0.4 :fade-out 0.4 (section "only" "wave"))"#,
        clips.concat(),
        author.machine(),
        author.machine()
    )
}

/// Does one thing that a game might, without allocating. Nothing here is a cut.
pub fn poke(instance: &mut Instance, random: &mut Rng) {
    let program = instance.program().clone();
    fn any<H: Handle>(program: &Program, random: &mut Rng) -> Option<H> {
        let count = program.all::<H>().len();
        program.all().nth(random.usize(..count.max(1)))
    }
    match random.u8(..5) {
        0 => _ = any::<RequestId>(&program, random).map(|request| instance.request(request)),
        1 => _ = any::<StateId>(&program, random).map(|state| instance.goto(state)),
        2 => _ = any::<MontageId>(&program, random).map(|montage| instance.play(montage)),
        _ => {
            let Some(param) = any::<ParamId>(&program, random) else { return };
            let [low, high] = program.param_range(param).unwrap_or([-1.0, 1.0]);
            let number = low + (high - low) * random.f32();
            _ = instance.set(param, number).or_else(|_| instance.set(param, random.bool()));
        }
    }
}
