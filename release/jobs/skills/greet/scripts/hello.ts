/** Greets a person. */
export function run({ name }: { name: string }): string {
  return `Hello, ${name}`;
}
