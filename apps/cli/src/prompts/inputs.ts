import * as clack from '@clack/prompts';
import { oneLine, printable } from '../terminal.ts';

export interface Choice<Value> {
  value: Value;
  label: string;
}

/** The terminal's widgets. Each rejects when the person leaves it with Escape or Ctrl-C. */
export interface Inputs {
  text(message: string, initial?: string, problemWith?: (text: string) => string | undefined): Promise<string>;
  confirm(message: string, initial: boolean): Promise<boolean>;
  /** `start` is the place of the choice that the cursor starts on. */
  select<Value>(message: string, choices: Choice<Value>[], start?: number): Promise<Value>;
  selectMany<Value>(message: string, choices: Choice<Value>[]): Promise<Value[]>;
}

async function answered<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await prompt;
  if (clack.isCancel(value)) throw new Error('The person left the question.');
  return value as Exclude<Value, symbol>;
}

export function terminalInputs(signal: AbortSignal): Inputs {
  const common = (message: string): clack.CommonOptions & { message: string } => ({
    message: printable(message),
    output: process.stderr,
    signal,
  });
  const options = <Value>(choices: Choice<Value>[]): Choice<number>[] =>
    choices.map(({ label }, value) => ({ value, label: printable(oneLine(label)) }));

  return {
    text(message, initial, problemWith) {
      const validate = (text = ''): string | undefined => printable(problemWith?.(text) ?? '') || undefined;
      return answered(
        clack.text({ ...common(message), initialValue: initial && printable(initial), defaultValue: '', validate }),
      );
    },
    confirm: (message, initialValue) => answered(clack.confirm({ ...common(message), initialValue })),
    async select<Value>(message: string, choices: Choice<Value>[], initialValue = 0) {
      const picked = await answered(clack.select({ ...common(message), options: options(choices), initialValue }));
      return choices[picked]?.value as Value;
    },
    async selectMany(message, choices) {
      const picked = await answered(
        clack.multiselect({ ...common(message), options: options(choices), required: false }),
      );
      return choices.filter((_, index) => picked.includes(index)).map(({ value }) => value);
    },
  };
}
