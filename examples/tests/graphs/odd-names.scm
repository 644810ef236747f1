;; Every kind of name, spelt to trouble the generator of bindings.

(allow W_PARAM_UNUSED)
(define-param type :float 1.5 :range (-1 4) :smooth 0.1)
(define-param self :bool #t)
(define-param "2nd wind" :int -3)
(define-param 目标 :vec3 (0 1 5))
(define-param lookAt :quat (0 0 0 1))
(define-param option :enum (none some Self "big sword"))
(define-param state :enum (ok err))
(define-param u32 :enum (a-l-l))

(define-clip "c" :duration 1
  :events ((0.1 footstep "left") (0.2 match "x"))
  :curves (("jaw open" (0 0) (1 1))))

(define-state simple :name "idle" :clip "c" :flags (anim-state-flag impl)
  :transitions ((transition "跳跃" "in the air") (transition "fn" "Self") (transition "→" "*/ `[x]` \"\u{a}")))
(define-state simple :name "in the air" :clip "c")
(define-state simple :name "Self" :clip "c")
(define-state simple :name "*/ `[x]` \"\u{a}" :clip "c")

(define-layer "upper body"
  (define-state complex :name "idle" :tree (slot "arms" (empty))))

(define-montage "combo" :slot "arms" (section "1" "c" :next "2") (section "2" "c"))

(define-transitions (trans :from "*" :to "*" :duration 0))
