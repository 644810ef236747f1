;; The library that every-option.scm includes.

(define pace 1)
(define-state simple :name "spare" :clip "b" :rate pace)
