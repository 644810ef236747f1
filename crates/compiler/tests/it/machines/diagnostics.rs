//! What the designer reads for each mistake in parameters, expressions, states and transitions.

use super::check;

/// Snapshots a source beside its findings, whose codes must be `codes`.
macro_rules! case {
    ($name:ident, [$($code:ident),*], $source:expr) => {
        #[test]
        fn $name() {
            let source = format!("(define-clip \"c\" :duration 1)\n{}", $source.trim());
            let checked = check(&source);
            let rendered = checked.render_diagnostics(false);
            let codes: Vec<_> = checked.diagnostics.iter().map(|found| found.code).collect();
            assert_eq!(codes, [$(stringify!($code)),*], "{rendered}");
            assert!(checked.diagnostics.iter().all(|found| found.help.is_some()));
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(format!("{source}\n\n{rendered}"));
            });
        }
    };
}

case!(
    bad_parameters,
    [E_DUPLICATE, W_NOTHING_TO_OVERRIDE, E_PARAM],
    r#"
(define-param speed :float 0)
(define-param speed :float 1)
(define-param sped :float 1 :override #t)
(define-param count :int 20000000)
(define-state simple :name "s" :clip "c")"#
);

case!(
    bad_node_names,
    [E_TYPE, N_NAME_WITH_WEIGHT],
    r#"
(define-param armed :bool #f)
(define-state complex :name "a" :tree (lerp "c" "c" :name "armed"))
(define-state complex :name "b" :tree (lerp "c" "c" :name "lean" :weight 0.2))"#
);

case!(
    unknown_names_in_expressions,
    [E_UNKNOWN_PARAM, E_UNKNOWN_MEMBER, E_UNKNOWN_PARAM, E_UNKNOWN_PARAM],
    r#"
(define-param speed :float 0)
(define-param weapon :enum (sword bow))
(define-state simple :name "s" :clip "c" :transitions (
  (transition "a" "s" :if (> (+ sped 1) 0))
  (transition "b" "s" :if (= weapon swrod))
  (transition "c" "s" :if (= waepon sword))
  (transition "d" "s" :if bow)))"#
);

case!(
    wrong_types,
    [E_TYPE, E_TYPE, E_TYPE, E_TYPE, E_TYPE],
    r#"
(define-param armed :bool #f)
(define-param weapon :enum (sword bow))
(define-param aim :vec3 (0 0 1))
(define-state complex :name "s" :tree (lerp "c" "c" :weight armed) :transitions (
  (transition "a" "s" :if (+ 1 2))
  (transition "b" "s" :if (= weapon 1))
  (transition "c" "s" :if (< aim 1))
  (transition "d" "s" :if (< (state-phase) 6f))))"#
);

case!(
    bad_questions_about_states,
    [E_ON_ENTRY, E_UNKNOWN_STATE, E_UNKNOWN_LAYER, E_UNKNOWN_FLAG, E_UNKNOWN_FLAG],
    r#"
(define-state simple :name "walk" :clip "c" :flags (anim-state-flag steerable))
(define-layer "arms" :weight (on-entry 1)
  (define-state simple :name "s" :clip "c" :transitions (
    (transition "a" "s" :if (in-state "walk*"))
    (transition "b" "s" :if (in-state "walk" :layer "bsae"))
    (transition "c" "s" :if (has-flag steerable))
    (transition "d" "s" :if (has-flag steerble :layer "base")))))"#
);

case!(no_states, [E_NO_STATES], "");

case!(
    duplicates,
    [E_DUPLICATE, E_DUPLICATE, E_DUPLICATE, E_DUPLICATE],
    r#"
(define-state simple :name "s" :clip "c")
(define-state simple :name "s" :clip "c")
(define-transition-group "g" (transition "a" "s"))
(define-transition-group "g" (transition "b" "s"))
(define-layer "arms" (define-state complex :name "both" :tree (lerp
  (machine (define-state simple :name "in" :clip "c"))
  (machine (define-state simple :name "in" :clip "c")) :sync #f)))
(define-layer "arms" (define-state simple :name "s" :clip "c"))"#
);

case!(
    bad_initial_states,
    [E_INITIAL, E_UNKNOWN_STATE, E_INITIAL],
    r#"
(define-state simple :name "a" :clip "c" :initial #t)
(define-state complex :name "b" :initial #t
  :tree (machine :initial "inn" (define-state simple :name "inner" :clip "c")))
(define-layer "arms" (define-state simple :name "s" :clip "c" :transitional #t))"#
);

case!(
    bad_targets,
    [E_UNKNOWN_STATE, E_TRANSITIONAL, E_UNKNOWN_STATE],
    r#"
(define-state simple :name "get-up" :clip "c" :transitional #t)
(define-state simple :name "walk" :clip "c" :transitions (
  (transition-end "wlak")
  (transition "rise" "get-up")
  (transition "wave" "wave")))
(define-layer "arms" (define-state simple :name "wave" :clip "c"))"#
);

case!(
    bad_groups,
    [E_GROUP_CYCLE, E_UNKNOWN_STATE, E_UNKNOWN_GROUP],
    r#"
(define-transition-group "combat" (transition-group "moves"))
(define-transition-group "moves" (transition-group "combat"))
(define-transition-group "unused" (transition "a" "nowhere"))
(define-state simple :name "s" :clip "c" :transitions ((transition-group "combat") (transition-group "move")))
(define-contract :states "s" :transitions ("jump"))"#
);

case!(
    bad_rules,
    [E_RULE, E_RULE, E_UNKNOWN_STATE, W_OPTION_UNUSED, W_OPTION_UNUSED],
    r#"
(define-state simple :name "walk" :clip "c")
(define-state simple :name "dead" :clip "c")
(define-transitions
  (trans :from "*" :to "d*" :name "die")
  (trans :from "*" :to "dead" :name "fall" :type forbidden)
  (trans :from "daed" :to "*")
  (trans :from "dead" :to "*" :type forbidden :duration 1)
  (trans :from "walk" :to "*" :type immediate :duration 1))"#
);

case!(
    crossing_rules,
    [W_RULE_AMBIGUOUS],
    r#"
(define-state simple :name "walk" :clip "c")
(define-state simple :name "run" :clip "c")
(define-transitions
  (trans :from "walk" :to "*" :duration 0.1)
  (trans :from "*" :to "run" :duration 0.4))"#
);

case!(
    bad_windows,
    [E_WINDOW, E_WINDOW, E_WINDOW, W_WINDOW],
    r#"
(define-clip "swing" :duration 1 :markers ((0 "L") (0.5 "R")) :events (((range 0.2 0.4) window "combo")))
(define-state simple :name "s" :clip "swing" :transitions (
  (transition "a" "s" (range 0.8 20%))
  (transition "b" "s" :during "cmobo")
  (transition "c" "s" :between ("L" "X"))))
(define-transitions (trans :from "*" :to "*" :during "parry"))"#
);

case!(
    broken_contracts,
    [E_CONTRACT, E_CONTRACT, W_CONTRACT_UNUSED],
    r#"
(define-state simple :name "walk-slow" :clip "c" :transitions ((transition "jump" "walk-fast")))
(define-state simple :name "walk-fast" :clip "c")
(define-contract :states "walk*" :transitions ("jump" "jmup"))
(define-contract :states "swim*" :transitions ("jump"))"#
);

case!(
    cycles_in_no_time,
    [E_CYCLE, E_CYCLE],
    r#"
(define-state complex :name "a" :tree (rest) :transitions ((transition-end "b")))
(define-state simple :name "b" :clip "c" :transitions ((auto "a" :when (< 1 2))))
(define-state simple :name "early" :clip "c" :transitions ((transition-end "early" :early #t :fade-time 1)))"#
);

case!(
    exits_that_no_rule_allows,
    [E_STATE_EXIT, E_STATE_EXIT],
    r#"
(define-clip "swing" :duration 1 :events ((0.5 stateExit "idle") (0.8 stateExit "dead")))
(define-state simple :name "attack" :clip "swing")
(define-state simple :name "idle" :clip "c")
(define-state simple :name "dead" :clip "c")
(define-transitions (trans :from "*" :to "dead" :type forbidden))"#
);

case!(
    pool_too_small,
    [E_POOL],
    r#"
(define-layer "base" :max-fades 1
  (define-state complex :name "outer" :tree (machine (define-state simple :name "inner" :clip "c"))))"#
);

case!(
    bad_montages,
    [E_UNKNOWN_SLOT, E_UNKNOWN_SECTION, E_MONTAGE, E_CYCLE],
    r#"
(define-state complex :name "s" :tree (slot "upper" "c"))
(define-montage "a" :slot "uper" (section "one" "c" :next "tow") (section "two" "c"))
(define-montage "b" :slot "upper" (section "one" (slot "upper" "c")))
(define-montage "c" :slot "upper" (section "spin" (rest) :next "spin"))"#
);
