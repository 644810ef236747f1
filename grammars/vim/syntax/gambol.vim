" Highlighting for Gambol animation graphs.

if exists('b:current_syntax')
  finish
endif

syntax iskeyword 33,35-38,42,43,45-58,60-90,92,94,95,97-122,124,126,192-255

syntax match gambolForm /\%((\s*\)\@<=\k\+/
syntax match gambolDefinition /\%((\s*\)\@<=\%(define\%(-\k\+\)\?\|\%(import\|extend\)-\k\+\|include\|allow\)\>/
syntax match gambolOption /\<:\k\+/
syntax match gambolBoolean /\<#\%(true\|false\|t\|f\)\>/
syntax match gambolNumber /\<[-+]\?\%(\d\+\.\?\d*\|\.\d\+\)\%([eE][-+]\?\d\+\)\?[f%]\?\>/
syntax match gambolMistake /[][{}“”‘’（）,]/

syntax match gambolEscape /\\["\\]\|\\u{\x\+}/ contained
syntax region gambolString start=/"/ skip=/\\["\\]/ end=/"/ contains=gambolEscape

syntax match gambolComment /;.*/ contains=@Spell
syntax region gambolBlockComment start=/#|/ end=/|#/ contains=gambolBlockComment,@Spell
syntax match gambolFormComment /#;\s*\%("\%([^"\\]\|\\.\)*"\|\k*\)/
syntax region gambolFormComment matchgroup=gambolFormComment start=/#;\s*(/ end=/)/ contains=gambolSkipped
syntax region gambolSkipped start=/(/ end=/)/ contained contains=gambolSkipped
syntax match gambolSkipped /"\%([^"\\]\|\\.\)*"\|;.*/ contained

syntax sync minlines=200

highlight default link gambolForm Function
highlight default link gambolDefinition Keyword
highlight default link gambolOption Type
highlight default link gambolBoolean Boolean
highlight default link gambolNumber Number
highlight default link gambolMistake Error
highlight default link gambolEscape SpecialChar
highlight default link gambolString String
highlight default link gambolComment Comment
highlight default link gambolBlockComment Comment
highlight default link gambolFormComment Comment
highlight default link gambolSkipped Comment

let b:current_syntax = 'gambol'
