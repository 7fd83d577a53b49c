import { stateCommand } from './exit-state.ts';

/** Shell functions that supply `trap`, and make `read` give text rather than bytes. */
export const preludeSource: string = String.raw`
__return() { return "$1"; }

trap() {
  [ "$1" = -- ] && shift
  local __action="$1" __signal
  if [ $# -gt 1 ]; then shift; else __action=; fi
  [ "$__action" = - ] && __action=
  for __signal in "$@"; do
    case "$__signal" in
      EXIT | exit | 0) __on_exit="$__action" __trapping_shell=$BASHPID ;;
      ERR) __on_error="$__action" ;;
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

__run_main() {
  local __status=0
  eval '__main "$@"' || __status=$?
  if [ $__status != 0 ] && [[ $- == *e* ]]; then eval "__return $__status && :; $__on_error" || :; fi
  __exit $__status
}

__read() {
  local __status=0
  builtin read "$@" || __status=$?
  __decode REPLY "$@"
  return $__status
}

__on_exit= __on_error= __trapping_shell=
shopt -s expand_aliases
alias exit=__exit read=__read
`;
