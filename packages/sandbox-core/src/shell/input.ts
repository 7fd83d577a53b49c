// In just-bash only `read` uses up standard input, and not in `$(…)`. A second reader would get the same bytes again.
import type { EngineJob } from '../engines/job.ts';
import { toByteString } from './byte-strings.ts';
import { Unsupported } from './errors.ts';
import { printed, type Context, type Execute } from './tools/tool.ts';

/** A command that hands its input to a program calls `onInput` only if that program reads it. */
export type LauncherContext = Context & Pick<EngineJob, 'onInput'>;
const launchers = /^(bash|sh|python3?|uv|env|__execute)$/;

/** Stops a script where a command would read what another has read. */
export function guardInput(job: EngineJob, commands: Record<string, Execute>): Record<string, Execute> {
  /** What the last reader of each stream got. */
  const spent = new Map<string | undefined, string>();
  // What `env` and `xargs` start has no `__script`.
  const isShared = ({ env }: Context): boolean => env.has('__script') && !env.get('__input');

  function spend({ env, stdin }: Context): void {
    const [stream, bytes] = [env.get('__stream'), stdin as unknown as string];
    if (!bytes) return;
    if (spent.get(stream) === bytes) throw new Unsupported('reading standard input after another command has read it');
    spent.set(stream, bytes);
    if (!stream && job.onInput && toByteString(job.stdin).endsWith(bytes)) job.onInput();
  }

  function guard(name: string, execute: Execute): Execute {
    return async (args, context) => {
      if (!isShared(context)) return execute(args, context);
      let hasRead = false;
      const onInput = (): void => void (hasRead = true);
      const get = (): unknown => ((hasRead ||= !launchers.test(name)), context.stdin);
      const result = await execute(args, Object.create(context, { stdin: { get }, onInput: { value: onInput } }));
      if (hasRead) spend(context);
      return result;
    };
  }

  return {
    ...Object.fromEntries(Object.entries(commands).map(([name, execute]) => [name, guard(name, execute)])),
    /** A stream may be opened again with the same bytes. Exits with the `$?` that it is given. */
    async __open_input([status], { stdin }) {
      for (const [stream, bytes] of spent) if ((stdin as unknown as string).endsWith(bytes)) spent.delete(stream);
      return { ...printed(''), exitCode: Number(status) };
    },
    /** Takes the arguments of `read` or `mapfile`. With `-u` or `-t 0` they leave standard input alone. */
    async __check_input(args, context) {
      if (isShared(context) && !/(^| )-\w*(u|t ?0( |$))/.test(args.join(' '))) spend(context);
      return printed('');
    },
  };
}
