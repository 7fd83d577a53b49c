/**
 * Thrown for what the portable shell would get wrong. It ends the whole script, since a failed command can go
 * unnoticed in a pipe or before `|| true`. The message completes "The portable shell does not support …".
 */
export class Unsupported extends Error {}

/** An error of the script's own, such as a division by 0, after which just-bash would go on and Bash does not. */
export class ScriptFailure extends Error {}
