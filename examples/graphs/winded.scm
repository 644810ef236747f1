;; An idle character whose chest heaves, by a step that the game writes.

(define-rig "../../assets/hero.glb" :root "root")

(define-param winded :float 0 :range (0 1))

(define-clip "idle" :loop #t)
(define-state simple :name "idle" :clip "idle")

(define-post (hook "heave" :weight winded))
