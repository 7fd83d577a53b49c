import { liveOutput } from './adapt/output.ts';
import { stateCommand } from './exit-state.ts';

/**
 * Shell functions that supply `trap` and `wait`, and make `read` and `mapfile` give text rather than bytes.
 * `@{` stands for a dollar sign and a brace, which a template cannot hold.
 */
export const preludeSource: string = String.raw`
__return() { return "$1"; }
__without_errexit() { set +e; return "$1"; }

trap() {
  [ "$1" = -- ] && shift
  case "$1" in -[lp]) __unsupported "trap $1" ;; esac
  local __action="$1" __signal
  if [ $# -gt 1 ]; then shift; else __action=; fi
  [ "$__action" = - ] && __action=
  for __signal in "$@"; do
    case "$__signal" in
      EXIT | exit | 0) __on_exit="$__action" __trapping_shell=$BASHPID ;;
      ERR | err) __on_error="$__action" __error_shell=$BASHPID __error_depth=@{#FUNCNAME[@]} ;;
      DEBUG | RETURN) [ -z "$__action" ] || __unsupported "trap on $__signal" ;;
    esac
  done
  return 0
}

__exit() {
  local __status=$?
  if [ $# -gt 0 ]; then __status="$1"; fi
  if [ "$__trapping_shell" = "$BASHPID" ]; then
    __trapping_shell=
    eval "__return $__status && :; $__on_exit" || :
  fi
  if [ "$BASHPID" = "$$" ]; then ${stateCommand}; fi
  builtin exit "$__status"
}

__unbound() {
  __nounset=
  eval "__return 1 && :; $__on_exit" >> ${liveOutput} || :
  __abort "$1: unbound variable"
}

__run_main() {
  local __status=0
  eval '__main "$@"' || __status=$?
  __exit $__status
}

# After a command that failed. It gets the status, the line, the command's text and PIPESTATUS.
__failed() {
  local __status=$1 __line=$2 BASH_COMMAND=$3 __action="$__on_error"
  shift 3
  __statuses=("$@")
  if [ -z "$__action" ]; then return $__status; fi
  if [ -z "$__errtrace" ] && [[ $__error_shell != "$BASHPID" || @{#FUNCNAME[@]} -gt $__error_depth ]]; then return $__status; fi
  # This goes through only inside a condition, where the trap is not to run.
  ( set -e; false; true ) && return $__status
  local __on_error=
  __action=@{__action//'$LINENO'/$__line}
  __action=@{__action//'@{LINENO}'/$__line}
  eval "__return $__status && :; $__action" || :
  return $__status
}

# A job has ended by the time that the script goes on. Its number stands in for its process id.
__job_ended() {
  __job_statuses+=("$1")
  __last_job=$((1000 + @{#__job_statuses[@]}))
}

wait() {
  local __job __status=0
  for __job in "$@"; do
    [[ $__job =~ ^[0-9]+$ ]] || __unsupported "wait $__job"
    __status=@{__job_statuses[__job - 1001]:-127}
  done
  return $__status
}

# Puts the folders among the matches of a pattern that ends in a slash into an array.
__folders() {
  local __name=$1 __pattern=$2 __path __found=()
  shift 2
  for __path in "$@"; do
    if [ -d "$__path" ]; then __found+=("@{__path%/}/"); fi
  done
  if [ @{#__found[@]} = 0 ] && ! shopt -q nullglob; then __found=("$__pattern"); fi
  eval "$__name"'=("@{__found[@]}")'
}

__match() {
  BASH_REMATCH=()
  if shopt -q nocasematch; then __find_match i && return; else __find_match && return; fi
  return 1
}

__decode_elements() {
  if [ -n "$__array" ]; then eval '__decode_array $__array "@{'"$__array"'[@]}"'; fi
}

__read() {
  local __status=0
  __check_input "$@"
  builtin read "$@" || __status=$?
  __decode_read "$@"
  __decode_elements
  return $__status
}

__mapfile() {
  __check_input "$@"
  __name_array "$@"
  builtin mapfile "$@" || return
  __decode_elements
}

__on_exit= __on_error= __trapping_shell= __errtrace= __nounset= __nothing= __job_statuses=()
shopt -s expand_aliases
alias exit=__exit read=__read mapfile=__mapfile readarray=__mapfile
`.replaceAll('@{', '${');
