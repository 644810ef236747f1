;; A graph with next to no names, whose enums are empty.
(define-state complex :name "only" :tree (rest))
