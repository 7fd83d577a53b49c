# Completion for skillhelm. The command works out the choices, so this script outlasts updates.
_skillhelm() {
  local line=${COMP_LINE:0:COMP_POINT} kind value _
  # Bash replaces only what follows the last = or : of a word.
  local lead=${line##*[[:space:]]}
  lead=${lead%"$2"}
  [[ $lead == *[=:] ]] || lead=
  COMPREPLY=()
  {
    read -r kind
    while IFS=$'\t' read -r value _; do
      printf -v value %q "${value#"$lead"}"
      COMPREPLY+=("$value")
    done
  } < <(skillhelm __complete "$line" 2>/dev/null)
  case $kind in
    files) ;;
    folders) compopt +o default -o dirnames 2>/dev/null ;;
    *) compopt +o default 2>/dev/null ;;
  esac
}
complete -o default -F _skillhelm skillhelm
