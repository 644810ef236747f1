;; What the demo graph leaves out, so that the two together reach all kinds of arithmetic.

(define-rig "../../assets/hero.glb" :root "root")
(define-events :types (footstep hitbox))

(define-param x :float 0 :range (-2 2) :smooth 0.1)
(define-param y :float 0 :range (-2 4) :smooth 0.15)
(define-param pace :float 1 :range (-1.5 2))
(define-param amount :float 0.5 :range (0 1))
(define-param southpaw :bool #f)
(define-param mood :enum (calm wary cheerful))
(define-param look-at :vec3 (0 1.5 2) :smooth 0.1)
(define-param grip :vec3 (0.3 1 0.3))
(define-param ground :float 0 :range (-0.3 0.3) :smooth 0.05)
(define-param slope :vec3 (0 1 0))

(define-macro (gait name right-foot)
  (define-clip name :loop #t :root-motion #t
    :markers ((0f "L") (right-foot "R"))
    :events ((0f footstep "left") (right-foot footstep "right"))))

(gait "walk" 14f)
(gait "run" 10f)
(gait "walk-back" 14f)
(gait "strafe-left" 10f)
(gait "strafe-right" 10f)
(define-clip "idle" :loop #t)
(define-clip "aim" :loop #t)
(define-clip "roll" :root-motion full :events (((range 4f 20f) hitbox "body")))
(define-clip "flinch" :source "hit" :additive first-frame)

(define-mask "upper" ("spine" 0.6) ("chest" 1))
(define-socket "sword" :joint "hand.r" :offset (0 0.1 0))

(define-state complex :name "triangles"
  :tree (sync "feet"
          (blend-2d x y
            ((0 1.4) "walk") ((0 4) "run") ((0 -1) "walk-back")
            ((-1 0) "strafe-left") ((1 0) "strafe-right"))))

(define-state complex :name "directions"
  :tree (mirror
          (sync "feet"
            (blend-2d x y
              ((0 1.4) "walk") ((0 4) "run") ((0 -1) "walk-back")
              ((-1 0) "strafe-left") ((1 0) "strafe-right")
              :mode directional))
          :when southpaw))

(define-state complex :name "layered"
  :tree (additive
          (masked (clip "run" :rate pace) "aim" :mask "upper" :space mesh
            :weight (remap (hypot x y) 0 3 0 1))
          (clip "flinch" :phase amount)
          :weight (max x (min y 1))))

(define-state complex :name "choices"
  :tree (select mood
          (calm (random (1 "idle") (2 "wave") (1 "attack-1")))
          (wary (average (amount "aim") ((abs x) "idle") (0.2 (rest))))
          (cheerful (lerp "wave" "walk" :weight (state-phase)))
          :fade-time 0.2))

(define-state complex :name "rolling"
  :tree (mirror (clip "roll" :rate pace :loop #t) :when southpaw))

(define-transitions
  (trans :from "*" :to "triangles" :name "triangles" :type inertial :duration 0.3)
  (trans :from "*" :to "directions" :name "directions" :type inertial :duration 0.6)
  (trans :from "*" :to "layered" :name "layered" :type frozen :duration 0.3 :curve ease-in-out)
  (trans :from "*" :to "choices" :name "choices" :type smooth :duration 0.4 :profile "upper")
  (trans :from "*" :to "rolling" :name "rolling" :type inertial :duration 0.15))

(define-post
  (plant-feet :pelvis "hips"
    (leg "thigh.l" "shin.l" "foot.l" :height ground :normal slope)
    (leg "thigh.r" "shin.r" "foot.r" :height (- ground)))
  (aim ("chest" 0.3) ("head" 1.0) :target look-at :limit 70)
  (two-bone-ik "upperarm.l" "forearm.l" "hand.l" :target grip :pole look-at :weight amount)
  (spring "scarf.1" "scarf.2" "scarf.3" :gravity (0 -9.8 0) :limit 60))
