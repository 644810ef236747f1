;; Clips for the mixer, and no graph. The rig's other clips are packed as they are.

(define-rig "../../assets/hero.glb" :root "root")

(define-clip "roll" :root-motion xz)
