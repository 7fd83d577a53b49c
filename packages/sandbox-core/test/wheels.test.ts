import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startRegistry, wheel, zip, type PythonPackage } from '../../../test-support/registry.ts';
import { runShell } from '../src/shell/index.ts';
import { installedFiles } from '../src/wheels/archive.ts';
import { servingWheels } from '../src/wheels/channel.ts';
import { fetchChecked, indexSource, pyodideSource } from '../src/wheels/http-sources.ts';
import { markerValues, parseFilename, pyodideAbi, pythonVersion } from '../src/wheels/platform.ts';
import { parseRequirement } from '../src/wheels/requirement.ts';
import { resolveWheels } from '../src/wheels/resolve.ts';
import { runEngine } from './engine-runs.ts';

const lockText = readFileSync(createRequire(import.meta.url).resolve('pyodide/pyodide-lock.json'), 'utf8');

async function registryOf(python: PythonPackage[], json = false) {
  const registry = await startRegistry({ python, json });
  onTestFinished(() => registry.close());
  return { ...registry, sources: { registry: indexSource(registry.pythonIndex, fetchChecked) } };
}

/** Each package as `name version requirement…`. */
const packagesOf = (...lines: string[]): PythonPackage[] =>
  lines.map((line) => line.split(' ')).map(([name, version, ...requires]) => ({ name: name!, version, requires }));

async function resolved(packages: PythonPackage[], ...requirements: string[]) {
  const { wheels } = await resolveWheels(requirements, await registryOf(packages));
  return wheels.map(({ name, version }) => `${name} ${version}`).sort();
}

test('the platform is that of the installed Pyodide, which can use all of its own builds', () => {
  const { info, packages } = JSON.parse(lockText);
  expect(info).toMatchObject({
    abi_version: pyodideAbi,
    python: pythonVersion,
    platform: `emscripten_${markerValues.platform_release!.replaceAll('.', '_')}`,
  });
  const files = Object.values<any>(packages).filter(({ name }) => !name.endsWith('-tests'));
  expect(files.map(({ file_name }) => file_name).filter((name) => !parseFilename(name))).toEqual([]);
});

test.each([
  ['a-1-py2.py3-none-any.whl', 'pure'],
  ['a-1-2-cp312-abi3-pyemscripten_2026_0_wasm32.whl', 'wasm'],
  ['PyYAML-6-cp312-cp312-manylinux_2_17_x86_64.whl', 'pure'],
  ['a-1-cp314-cp314-manylinux_2_17_x86_64.whl', undefined],
  ['a-1-cp313-cp313-pyemscripten_2025_0_wasm32.whl', undefined],
  ['a-1-py315-none-any.whl', undefined],
  ['a-1-py2-none-any.whl', undefined],
  ['../a-1-py3-none-any.whl', undefined],
])('%s is %s', (filename, kind) => expect(parseFilename(filename)?.kind).toBe(kind));

test.each([
  ['python_version < "3.9"', false],
  ['python_version >= "3.9" and sys_platform != "win32"', true],
  ["os_name == 'nt' or (platform_system == 'Emscripten' and '3.2' < python_version)", true],
  ['"linux" not in sys_platform', true],
  ['extra == "Fast_XML"', true],
  ['extra == "other"', false],
])('the marker %s is %s', (marker, holds) => {
  expect(parseRequirement(`a (>= 1, <2) ; ${marker}`, 'fast-xml')?.specifier).toBe(holds ? '>=1,<2' : undefined);
});

test.each(['.', 'a @ https://a.test/a.whl', 'git+https://a.test/a', 'a.tar.gz', 'a=1', 'a b', 'a; nonsense'])(
  '%j is refused',
  (line) => expect(() => parseRequirement(line)).toThrow('cannot be installed'),
);

describe('resolving', () => {
  test('takes the newest release, with extras and through a circle', async () => {
    const packages = packagesOf('a 1.9', 'a 1.10 b[x] z;os_name=="nt"', 'a 2.0rc1', 'b 1 a c;extra=="x"', 'c 1b1');
    expect(await resolved(packages, 'A')).toEqual(['a 1.10', 'b 1', 'c 1b1']);
  });

  test('changes an earlier choice that a later requirement rules out', async () => {
    const packages = packagesOf('a 1', 'a 2', 'b 1', 'b 2 c', 'c 1 a<2');
    expect(await resolved(packages, 'a', 'b')).toEqual(['a 1', 'b 2', 'c 1']);
  });

  test('goes back to a version whose requirements can be met', async () => {
    const packages = packagesOf('a 1 b', 'a 2 c', 'c 1 b>=5', 'b 1', 'b 2');
    expect(await resolved(packages, 'a', 'b<2')).toEqual(['a 1', 'b 1']);
  });

  test('names a conflict, and a dependency that has no wheel', async () => {
    const native = { name: 'c', tag: 'cp314-cp314-manylinux_2_17_x86_64' };
    const packages = [...packagesOf('a 1 b<2', 'b 1', 'b 2', 'd 1', 'd 2 c'), native];
    await expect(resolved(packages, 'a', 'b>=2')).rejects.toThrow('meets b>=2 and b<2 (for a 1). There are: 2, 1.');
    await expect(resolved(packages, 'd')).rejects.toThrow(/^c \(for d 2\) has no wheel.*has not set their address/);
  });

  test('leaves out what is yanked or needs another Python, and honours --hash', async () => {
    const { routes, sources } = await registryOf(packagesOf('a 1', 'a 2', 'a 3'));
    const page = routes.get('/simple/a/') as string;
    const marked = page.replace('>a-3', ' data-requires-python="&gt;=3.15">a-3').replace('>a-2', ' data-yanked>a-2');
    routes.set('/simple/a/', marked);
    const version = async (line: string) => (await resolveWheels([line], { sources })).wheels[0]!.version;
    expect([await version('a'), await version('a==2')]).toEqual(['1', '2']);
    expect(await version(`a==1 --hash=sha256:${/sha256=(\w+)/.exec(page)![1]}`)).toBe('1');
    await expect(version('a==1 --hash=sha256:00')).rejects.toMatchObject({ code: 'PACKAGE_UNAVAILABLE' });
  });

  test("refuses a file that fails the registry's hash, or that of Pyodide's lock file", async () => {
    const { routes, sources, url } = await registryOf(packagesOf('a 1'), true);
    routes.set('/files/a-1-py3-none-any.whl', wheel({ name: 'a', source: 'changed' }));
    await expect(resolveWheels(['a'], { sources })).rejects.toThrow('fails its hash');
    routes.set(`/full/${JSON.parse(lockText).packages.lxml.file_name}`, wheel({ name: 'lxml' }));
    const pyodide = pyodideSource(`${url}/full`, async () => lockText, fetchChecked);
    await expect(resolveWheels(['lxml'], { sources: { pyodide } })).rejects.toThrow(/lxml-.* fails its hash/);
  });
});

test.each([
  ['a path that leads out', zip({ '../evil.py': '' })],
  ['is not a wheel', wheel({ name: 'a' }).subarray(0, 100)],
])('a wheel is refused: %s', (message, bytes) => expect(() => installedFiles('a.whl', bytes)).toThrow(message));

test('a host passes on only a name, serves only listed files, and asks first', async () => {
  const { sources, requests } = await registryOf(packagesOf('a 1', 'b 1'));
  let allowed = false;
  const network = { authorize: async () => false, authorizePackages: async () => allowed };
  const broker = servingWheels(undefined, async () => sources, network);
  const ask = (input: object) => broker('wheels', { source: 'registry', ...input }, new AbortController().signal);
  await expect(ask({ name: 'a' })).rejects.toMatchObject({ code: 'PACKAGES_DENIED' });
  allowed = true;
  await expect(ask({ name: '../npm/a' })).rejects.toMatchObject({ code: 'INVALID_REQUIREMENT' });
  expect(requests).toEqual([]);
  await expect(ask({ name: 'a', filename: 'b-1-py3-none-any.whl' })).rejects.toThrow('no file of a');
  expect(requests.map(({ url }) => url)).toEqual(['/simple/a/']);
});

test('pip installs, upgrades, lists and removes', async () => {
  const { sources } = await registryOf(packagesOf('a 1 b', 'a 2 b', 'b 1', 'c 1'));
  const script = `
    pip install --upgrade pip
    python3 -m pip install -q --break-system-packages 'a<2'; pip freeze
    pip install a; pip3 install -U a
    uv pip install -r requirements.txt; pip uninstall -y b; pip list; ls ~/.local/wheels
    pip install -q --no-deps --target lib a; ls lib; pip show b || pip install nothing`;
  const shell = (job) => runShell({ ...job, wheels: sources }, { python: async () => 99 });
  const files = { '/work/requirements.txt': '\ufeffc # why\r\n' };
  const { stdout, stderr } = await runEngine(shell, ['-c', script], { files, env: { HOME: '/home/guest' } });
  expect(stdout.split('\n')).toEqual([
    'a==1',
    'b==1',
    'Requirement already satisfied: b (1)',
    'Requirement already satisfied: a (1)',
    'Requirement already satisfied: b (1)',
    'Successfully installed a-2',
    'Successfully installed c-1',
    'Successfully uninstalled b-1',
    'Package Version',
    '------- -------',
    'a       2',
    'c       1',
    'a-2-py3-none-any.whl',
    'c-1-py3-none-any.whl',
    'a-2.dist-info',
    'a.py',
    '',
  ]);
  expect(stderr).toMatch(/not found: b\nERROR: nothing has no wheel/);
});
