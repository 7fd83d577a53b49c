/**
 * Exchanges two paths in one step, which Node itself cannot: `renameat2` on Linux, `renameatx_np` on macOS. Answers
 * `false`, with nothing changed, where the system, the file system or the optional addon is not up to it.
 */
export async function exchange(first: string, second: string): Promise<boolean> {
  // There the addon makes three moves, by way of a name that no recovery would know.
  if (process.platform === 'win32') return false;
  try {
    const { default: addon } = await import('fs-native-extensions');
    addon.swapSync(first, second);
    return true;
  } catch {
    // A fault of the paths themselves comes up again, in words, when they are renamed.
    return false;
  }
}
