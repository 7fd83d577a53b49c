/** Caches each result, but not a failure. */
export function memoize<Value>(load: (key: string) => Promise<Value>): (key?: string) => Promise<Value> {
  const results = new Map<string, Promise<Value>>();
  return (key = '') => {
    const result = results.get(key) ?? load(key);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}
