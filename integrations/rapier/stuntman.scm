;; The demo character walks, goes limp when knocked down, and gets up.

(define-rig "../../assets/hero.glb" :root "root")

(define-clip "idle" :loop #t)
(define-clip "walk" :loop #t)

;; The ragdoll starts in the character's own pose, so going limp needs no fade.
(define-state simple :name "walking" :clip "walk"
  :transitions ((transition "knock-down" "limp" :fade-time 0)))

;; Beneath the ragdoll waits the first frame of the get-up.
(define-state simple :name "limp" :clip "get-up" :rate 0
  :transitions ((transition "get-up" "getting-up" :fade-time 0.6 :curve ease-in-out)))

(define-state simple :name "getting-up" :clip "get-up"
  :transitions ((transition "knock-down" "limp" :fade-time 0)
                (transition-end "standing" :fade-time 0.2)))

(define-state simple :name "standing" :clip "idle"
  :transitions ((transition "knock-down" "limp" :fade-time 0)))

(define-post (external "ragdoll" :weight (state-weight "limp")))
