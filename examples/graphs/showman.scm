;; A wave, a pirouette and a drop from a height. The game writes the last two in Rust.

(define-rig "../../assets/hero.glb" :root "root")

(define show
  (seq (timed "wave" :duration 1)
       (custom "pirouette" :duration 1)
       (custom "drop" :duration 2)))

(define-state complex :name "performing" :tree show
  :transitions ((transition "again" "performing" :fade-time 0)))
