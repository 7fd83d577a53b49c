# Completion for skillhelm. The command works out the choices, so this script outlasts updates.
_skillhelm() {
  local -a answer choices
  local choice
  answer=("${(@f)$(skillhelm __complete "${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)}")
  case $answer[1] in
    files) compset -P '--*='; _files ;;
    folders) compset -P '--*='; _files -/ ;;
    *)
      for choice in $answer[2,-1]; do
        # _describe takes VALUE:DESCRIPTION, with backslashes and colons escaped.
        choice=${${${choice//\\/\\\\}//:/\\:}%$'\t'}
        choices+=("${choice/$'\t'/:}")
      done
      _describe -V skillhelm choices
      ;;
  esac
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
compdef _skillhelm skillhelm
