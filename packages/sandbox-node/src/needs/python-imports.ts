import { joinPath } from '@skillhelm/core/internal';
import type { SkillFiles } from '@skillhelm/sandbox-core';

// The standard modules that scripts use most. They need no look-up; any other module is looked for in the sandbox.
const commonModules = new Set(
  `__future__ abc argparse ast asyncio base64 binascii bisect calendar codecs collections concurrent configparser
  contextlib copy csv dataclasses datetime decimal difflib email enum errno fnmatch fractions functools getopt getpass
  glob gzip hashlib heapq hmac html http importlib inspect io ipaddress itertools json locale logging math mimetypes
  multiprocessing operator os pathlib pickle platform posixpath pprint queue random re secrets select shlex shutil
  signal socket sqlite3 ssl stat statistics string struct subprocess sys tarfile tempfile textwrap threading time
  traceback types typing unicodedata unittest urllib uuid warnings webbrowser xml zipfile zlib`.split(/\s+/),
);

/** Where the name to install is not the name to import. */
const distributions = new Map(
  Object.entries({
    attr: 'attrs',
    Bio: 'biopython',
    bs4: 'beautifulsoup4',
    Crypto: 'pycryptodome',
    cv2: 'opencv-python-headless',
    dateutil: 'python-dateutil',
    docx: 'python-docx',
    dotenv: 'python-dotenv',
    fitz: 'pymupdf',
    frontmatter: 'python-frontmatter',
    git: 'GitPython',
    jwt: 'PyJWT',
    magic: 'python-magic',
    PIL: 'pillow',
    pptx: 'python-pptx',
    serial: 'pyserial',
    skimage: 'scikit-image',
    sklearn: 'scikit-learn',
    yaml: 'PyYAML',
  }),
);

export const distributionOf = (module: string): string => distributions.get(module) ?? module;

const stringsAndComments = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;

/** The modules that a source imports whatever happens: not those in a function, a `try` or an `if`. */
function unconditionalImports(source: string): string[] {
  const modules: string[] = [];
  for (const line of source.replaceAll(stringsAndComments, '""').split(/\r?\n|\r/)) {
    // From here on a module could come from anywhere.
    if (/\bsys\.(path|modules)\b|\baddsitedir\b/.test(line) && !line.includes('__file__')) break;
    const [, from, listed] = /^from\s+([\w.]+)\s+import\b|^import\s+([^;]+)/.exec(line) ?? [];
    modules.push(...(from ?? listed ?? '').split(',').flatMap((part) => /^\s*\.*(\w[\w.]*)/.exec(part)?.[1] ?? []));
  }
  return modules;
}

/** The top-level modules that a script, with the siblings that it imports, cannot start without. */
export async function requiredModules({ folder, files }: SkillFiles, script: string): Promise<string[]> {
  const sources = files.filter((path) => path.endsWith('.py'));
  const ownNames = new Set(sources.flatMap((path) => path.slice(0, -'.py'.length).split('/')));
  const reached = new Set([script]);
  const required = new Set<string>();
  for (const path of reached) {
    const source = new TextDecoder().decode(await folder.files.read(joinPath(folder.path, path)));
    for (const module of unconditionalImports(source)) {
      const [top = module] = module.split('.');
      if (commonModules.has(top)) continue;
      if (!ownNames.has(top)) required.add(top);
      const sibling = joinPath(path, '..', module.replaceAll('.', '/'));
      for (const file of [`${sibling}.py`, `${sibling}/__init__.py`]) if (sources.includes(file)) reached.add(file);
    }
  }
  return [...required];
}
