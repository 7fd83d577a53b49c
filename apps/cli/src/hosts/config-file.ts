import { chmod, mkdir, readFile, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { canonicalJson, fileFailed, isRecord, SkillhelmError, toErrorInfo, type JsonObject } from '@skillhelm/core';
import { jsonFormat } from './json-format.ts';
import { tomlFormat } from './toml-format.ts';

/** A host's configuration, as read. Nothing is written until `saveConfig`. */
export interface HostConfig {
  path: string;
  /** Nothing for a file that does not exist. */
  text: string | undefined;
  entry: JsonObject | undefined;
  /** Whether it holds nothing but our entry, comments included. */
  isOnlyOurs: boolean;
  /** The file's text with this entry in place of ours, or with none. */
  withEntry(entry: JsonObject | undefined): string;
}

const byteOrderMark = '\uFEFF';

function untouched(path: string, problem: string, remedy = 'Fix it, then try again.'): SkillhelmError {
  return new SkillhelmError('HOST_CONFIG_INVALID', `${path} is left as it is: ${problem}.`, { remedy });
}

async function readText(path: string): Promise<string | undefined> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw untouched(path, `it cannot be read (${error.code})`);
  });
  try {
    return bytes ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) : undefined;
  } catch {
    throw untouched(path, 'it is not UTF-8', 'Save it as UTF-8, then try again.');
  }
}

/** Reads a host's configuration file. `key` is the table of servers, and `name` our entry in it. */
export async function openConfig(path: string, key: string, name: string): Promise<HostConfig> {
  const format = key === 'mcp_servers' ? tomlFormat : jsonFormat;
  const text = await readText(path);
  const mark = text?.startsWith(byteOrderMark) ? byteOrderMark : '';
  const body = (text ?? '').slice(mark.length);

  function read(source: string): { entry: unknown; others: string } {
    const settings = format.parse(source);
    if (!isRecord(settings)) throw new Error('it does not hold an object');
    const { [key]: servers = {} } = settings;
    if (!isRecord(servers)) throw new Error(`"${key}" is not an object`);
    const { [name]: entry, ...others } = servers;
    const finite = JSON.stringify({ ...settings, [key]: others }, (_, value: unknown) =>
      typeof value === 'bigint' ? `${value}` : value,
    );
    return { entry, others: canonicalJson(JSON.parse(finite)) };
  }

  let before: ReturnType<typeof read>;
  try {
    before = read(body);
  } catch (error) {
    throw untouched(path, toErrorInfo(error).message);
  }

  /** The edit is read back, so a layout that it does not understand is refused and never damaged. */
  function isFaithful(edited: string, entry: JsonObject | undefined): boolean {
    try {
      const after = read(edited);
      return after.others === before.others && canonicalJson(after.entry) === canonicalJson(entry);
    } catch {
      return false;
    }
  }

  const without = before.entry === undefined ? body : format.remove(body, key, name);
  return {
    path,
    text,
    entry: isRecord(before.entry) ? (before.entry as JsonObject) : undefined,
    isOnlyOurs: ['', `{"${key}":{}}`].includes(without.replaceAll(/\s/g, '')),
    withEntry(entry) {
      if (canonicalJson(entry) === canonicalJson(before.entry)) return mark + body;
      const edited = entry ? format.add(without, key, name, entry) : without;
      if (isFaithful(edited, entry)) return mark + edited;
      const remedy = entry ? `Add ${name} = ${JSON.stringify(entry)} by hand.` : `Remove ${name} by hand.`;
      throw untouched(path, `"${key}" is laid out in a way that cannot be edited safely`, remedy);
    },
  };
}

/** Where a path leads, even through a link to a file that is not there yet. */
async function linkTarget(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const link = isMissing ? await readlink(path).catch(() => undefined) : undefined;
    return link === undefined ? path : linkTarget(resolve(await realpath(dirname(path)), link));
  }
}

/** Replaces the file in one step. A link stays a link, and a private file stays private. */
export async function saveConfig(path: string, text: string): Promise<void> {
  const target = await linkTarget(path);
  const mode = (await stat(target).catch(() => undefined))?.mode;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, text, { mode, flush: true });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileFailed(path, 'could not be written', error);
  }
}

/** Reads the file again first: its host, or another of our changes through a link, may have written to it since the plan. */
export async function saveEntry(path: string, key: string, name: string, entry: JsonObject | undefined): Promise<void> {
  const config = await openConfig(path, key, name);
  const text = config.withEntry(entry);
  if (text !== (config.text ?? '')) await saveConfig(path, text);
}
