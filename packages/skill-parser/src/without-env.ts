/**
 * Runs a parse of the `yaml` library, which reads two debugging variables. Deno refuses that without `--allow-env`, and
 * the library's build that reads none cannot be imported there.
 */
export function withoutEnv<Result>(parse: () => Result): Result {
  const { Deno, process } = globalThis as { Deno?: unknown; process?: { env: object } };
  if (!Deno || !process) return parse();
  const { env } = process;
  process.env = {};
  try {
    return parse();
  } finally {
    process.env = env;
  }
}
