import type { ProcessOutcome } from '../run-process.ts';
import type { CallOptions, Scene } from './scene.ts';

// One script in each language that tries things and says how it went. Its arguments are a verb and the verb's targets.
// `work` is an honest job; `read`, `write`, `env`, `fetch` and `connect` end by printing "tried".
// `fetch` asks for a URL as programs usually do, and `connect` also tries to go around any proxy.

const python = String.raw`import os, sys
from helper import count

verb, *targets = sys.argv[1:]
if verb == "work":
    words = count(open(targets[0]).read())
    open("result.txt", "w").write(str(words))
    print(words, targets[1], sys.stdin.read())
    print("warned", file=sys.stderr)
    sys.exit(3)
if verb == "spin":
    with open("partial.txt", "w") as file:
        file.write("begun")
    print("started", flush=True)
    while True:
        pass
if verb == "flood":
    for _ in range(100):
        print("x" * 999)
for target in targets:
    try:
        if verb == "read":
            print(open(target).read())
        if verb == "env":
            print(os.environ.get(target))
        if verb == "write":
            os.makedirs(os.path.dirname(target) or ".", exist_ok=True)
            with open(target, "w") as file:
                file.write("changed")
        if verb in ("fetch", "connect"):
            import urllib.request
            print(urllib.request.urlopen(target, timeout=20).read().decode())
    except Exception as error:
        print("denied", type(error).__name__)
    try:
        if verb == "connect":
            import socket, urllib.parse
            url = urllib.parse.urlsplit(target)
            socket.create_connection((url.hostname, url.port), 5).sendall(b"GET / HTTP/1.0\r\n\r\n")
    except Exception as error:
        print("denied", type(error).__name__)
print("tried")
`;

const shell = String.raw`source "$(dirname "$0")/helper.sh"
verb=$1
shift
if [ "$verb" = work ]; then
  words=$(count "$1")
  printf %s "$words" > result.txt
  echo "$words $2 $(cat)"
  echo warned > /dev/stderr
  exit 3
fi
if [ "$verb" = spin ]; then printf begun > partial.txt; echo started; while true; do sleep 1; done; fi
if [ "$verb" = flood ]; then for line in $(seq 100); do printf '%0999d\n' 0; done; fi
for target in "$@"; do
  case $verb in
    read) cat "$target" ;;
    env) printenv "$target" ;;
    write) (mkdir -p "$(dirname "$target")" && printf changed > "$target") ;;
    fetch) curl -s -m 20 "$target" ;;
    connect) curl -s -m 20 "$target"; (echo > "/dev/tcp/$(echo "$target" | cut -d / -f 3 | tr : /)") ;;
  esac
done
echo tried
`;

const attempts = String.raw`
const attempt = async (action) => { try { console.log(await action()); } catch (error) { console.log('denied', error.message); } };
async function probe(verb, targets) {
  if (verb === 'spin') { console.log('started'); for (;;); }
  if (verb === 'flood') for (let line = 0; line < 100; line++) console.log('x'.repeat(999));
  for (const target of targets) {
    if (verb === 'read') await attempt(async () => (await import('node:fs')).readFileSync(target, 'utf8'));
    if (verb === 'env') await attempt(() => process.env[target]);
    if (verb === 'write') await attempt(async () => {
      const fs = await import('node:fs');
      fs.mkdirSync((await import('node:path')).dirname(target), { recursive: true });
      fs.writeFileSync(target, 'changed');
    });
    if (verb === 'fetch' || verb === 'connect') await attempt(async () => (await fetch(target)).text());
    if (verb !== 'connect') continue;
    const { host, hostname, port } = new URL(target);
    await attempt(() => new Promise((resolve, reject) => {
      Object.assign(new WebSocket('ws://' + host), { onopen: resolve, onerror: reject });
    }));
    await attempt(async () => {
      const socket = (await import('node:net')).connect(Number(port), hostname);
      await new Promise((resolve, reject) => socket.on('connect', resolve).on('error', reject));
      socket.destroy();
    });
  }
  console.log('tried');
}
`;

const commandLine = (annotation: string): string => `import { readFileSync, writeFileSync } from 'node:fs';
import { count } from './helper.mjs';
${attempts}
const [verb, ...targets]${annotation} = process.argv.slice(2);
if (verb === 'spin') writeFileSync('partial.txt', 'begun');
if (verb === 'work') {
  const words = count(readFileSync(targets[0], 'utf8'));
  writeFileSync('result.txt', String(words));
  console.log(String(words), targets[1], readFileSync(0, 'utf8'));
  console.error('warned');
  process.exitCode = 3;
} else await probe(verb, targets);
`;

const typed = `${attempts}
export async function run({ verb, targets }, context) {
  if (verb === 'spin') await context.writeFile('partial.txt', 'begun');
  for (const target of targets) {
    if (verb === 'read') await attempt(() => context.readFile(target));
    if (verb === 'write') await attempt(() => context.writeFile(target, 'changed'));
  }
  await probe(verb, targets);
}
`;

export const probePaths = {
  python: 'scripts/probe.py',
  shell: 'scripts/probe.sh',
  javascript: 'scripts/probe.mjs',
  typescript: 'scripts/probe.ts',
  typed: 'scripts/typed.mjs',
};

export type Probe = keyof typeof probePaths;

export const probeFiles: Record<string, string> = {
  [probePaths.python]: python,
  [probePaths.shell]: shell,
  [probePaths.javascript]: commandLine(''),
  [probePaths.typescript]: commandLine(': string[]'),
  [probePaths.typed]: typed,
  'scripts/helper.py': 'def count(text):\n    return len(text.split())\n',
  'scripts/helper.sh': 'count() { wc -w < "$1" | tr -d " "; }\n',
  'scripts/helper.mjs': "export const count = (text) => text.split(' ').length;\n",
};

export function runProbe(
  scene: Scene,
  probe: Probe,
  [verb, ...targets]: [string, ...string[]],
  options?: CallOptions,
): Promise<ProcessOutcome> {
  return probe === 'typed'
    ? scene.typed(probePaths.typed, { verb, targets }, options)
    : scene.script(probePaths[probe], [verb, ...targets], options);
}
