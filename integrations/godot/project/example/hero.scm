;; Edit this while the example runs.

(define-rig "hero.glb" :root "root")

(define-param grounded :bool #t)

(define-clip "walk" :markers ((0f "L") (14f "R"))
  :events ((0f footstep "left") (14f footstep "right")))
(define-clip "run" :markers ((0f "L") (10f "R"))
  :events ((0f footstep "left") (10f footstep "right")))
(define-clip "roll" :root-motion xz)

;; It needs no speed: the player sees how fast the body goes.
(define-state complex :name "move" :tree (locomotion "idle" "walk" "run")
  :transitions ((auto "fall" :when (not grounded) :fade-time 0.15)
                (transition "roll" "roll" :fade-time 0.1 :root-motion target)
                (transition "wave" "wave")))

(define-state simple :name "fall" :clip "fall" :loop #t
  :transitions ((auto "move" :when grounded :fade-time 0.1)))

(define-state simple :name "roll" :clip "roll" :flags (busy)
  :transitions ((transition-end "move")))

(define-state simple :name "wave" :clip "wave" :flags (busy)
  :transitions ((transition-end "move")))
