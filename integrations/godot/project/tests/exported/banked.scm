(define-rig "../../example/hero.glb")
(define-bank "moves" "wave")
(include "states.scm")
