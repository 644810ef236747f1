;; No graph by itself, so importing it says nothing.
(define-state simple :name "imported" :clip "wave")
