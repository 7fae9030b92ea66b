# zsh complete.zsh FOLDER LINE: types the line and a tab into a zsh that has the folder's completions, and prints the
# line that results.
zmodload zsh/zpty
export TERM=dumb
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload -U compinit; compinit -u -D"
zpty -w shell 'show() { print -r -- "<$BUFFER>"; exit }; zle -N show; bindkey "^T" show; print re""ady'
zpty -r shell text '*ready*'
zpty -n -w shell "$2"$'\t\C-t'
zpty -r shell text '*<taquin*>'
zpty -d shell
print -r -- "${${text##*<}%>}"
