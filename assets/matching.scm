;; The demo character again, made of raw takes and no states: it starts, stops and turns by motion matching.
;;
;;   gambol run assets/matching.scm                    plays "course", and says why it jumps where it does
;;   gambol render assets/matching.scm -o course.gif   draws it, with the wanted path and the chosen one
;;
;; `cargo run -p gambol-demo --example write_hero` makes takes.glb.

(define-rig "hero.glb")
(import-clips "takes.glb" :prefix "take/")

;; Metres a second, and a direction, in the world. While `look` is 0 he faces where he goes.
(define-param stick :vec3 (0 0 0))
(define-param look :vec3 (0 0 0))

;; He holds a sword, so the takes go both ways and are not mirrored.
(define-state complex :name "move"
  :tree (match "take/*" :velocity stick :facing look :allow ("N_MATCH_COVERAGE")))

(define-scenario "course"
  (wait 0.5)
  (set stick (0 0 1.4))
  (wait 2)
  (set stick (4 0 0))
  (wait 2)
  (set stick (-4 0 0))
  (wait 2.5)
  (set stick (0 0 0))
  (wait 2)
  (set look (-1 0 0))
  (set stick (0 0 1))
  (wait 2)
  (set stick (1 0 0))
  (wait 2)
  (set stick (0 0 0))
  (wait 1.5)
  (expect-no-pop)
  (expect-no-slide))
