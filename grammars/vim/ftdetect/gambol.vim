" Gambol shares the extension .scm with Scheme, so a file is told by its definitions.
autocmd BufRead,BufWritePost *.scm,*.SCM
      \ if &filetype !=# 'gambol' && search('^\s*(define-\%(rig\|clip\|state\|param\|mask\|events'
      \   . '\|transitions\|transition-group\|layer\|montage\|post\|scenario\)\>', 'cnw')
      \ | set filetype=gambol | endif
