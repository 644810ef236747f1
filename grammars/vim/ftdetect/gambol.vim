" Gambol shares the extension .scm with Scheme, so a file is told by its definitions.
autocmd BufRead,BufNewFile *.scm
      \ if search('^\s*(define-\%(rig\|clip\|state\|param\|transitions\?\|layer\|scenario\)\>', 'cnw')
      \ | set filetype=gambol | endif
