/** Where the Python index lies below the gateway's address. npm's registry is at the top, where lock files expect it. */
export const pythonIndexPath = '/-/python/';

/** `file` is absent for the package's own page. */
export interface PackageRequest {
  registry: 'python' | 'npm';
  name: string;
  file?: string;
}

const pythonRoute = /^\/-\/python\/([a-z\d](?:[\w.-]{0,200}[a-z\d])?)(?:\/([\w.+!-]{1,250})?)?$/i;
const npmRoute = /^\/((?:@\w[\w.~-]{0,100}\/)?[a-z\d][\w.~-]{0,213})(?:\/-\/(?:@[\w.~-]+\/)?([\w.+~-]{1,400}\.tgz))?$/i;

/** Normalizes a package name as PEP 503 does. */
export const normalizePythonName = (name: string): string => name.toLowerCase().replaceAll(/[-_.]+/g, '-');

/** Parses a guest's request, of which nothing else is used. Returns `undefined` for an unknown path, or one with a query. */
export function parseRoute(target: string): PackageRequest | undefined {
  // A client that goes through a proxy names the origin too.
  const path = target.replace(/^http:\/\/[^/]+/, '').replaceAll(/%(2[1bf]|40)/gi, decodeURIComponent);
  const [, project, distribution] = pythonRoute.exec(path) ?? [];
  if (project) return { registry: 'python', name: normalizePythonName(project), file: distribution };
  const [, name, tarball] = npmRoute.exec(path) ?? [];
  return name ? { registry: 'npm', name, file: tarball } : undefined;
}
