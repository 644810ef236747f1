;; What the tests in this folder play.

(define-rig "../../../../assets/hero.glb" :root "root")
(define-param speed :float 0 :range (0 4))
(define-param mood :enum (calm wary))
(define-param stick :vec3 (0 0 1.4))
(define-socket "sword" :joint "hand.r" :offset (0 0.1 0))
(define-body "child" "../../../../assets/hero.glb" :scale 0.5)
(define-bank "fight" "attack-*" :allow (W_BANK_SMALL))

(define-clip "idle" :loop #t)
(define-clip "roll" :root-motion xz :events (((range 4f 20f) hitbox "body")))
(define-clip "walk" :loop #t)
(define-clip "run" :loop #t)

(define-state simple :name "idle" :clip "idle"
  :transitions ((transition "roll" "roll" :fade-time 0)
                (transition "attack" "attack" :fade-time 0)
                (transition "bob" "bob" :fade-time 0)
                (transition "wander" "wander")))
(define-state simple :name "roll" :clip "roll" :blocks ("action")
  :transitions ((transition-end "idle")))
(define-state simple :name "attack" :clip "attack-1" :transitions ((transition-end "idle")))
(define-state complex :name "bob" :tree (custom "bob" :duration 1)
  :transitions ((transition-end "idle")))
(define-state complex :name "wander" :tree (match "walk" "run" :velocity stick)
  :transitions ((transition "rest" "idle")))

(define-montage "combo" :slot "action" (section "one" "attack-2"))
(define-layer "action" :mode override
  (define-state complex :name "open" :tree (slot "action" (empty))))

(define-post (hook "swell" :weight 0.5) (external "ragdoll"))
