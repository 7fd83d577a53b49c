/** A browser has no git, and so no rules beside the `.gitignore` files. */
export async function excludeFiles(_repository: string): Promise<string[]> {
  return [];
}
