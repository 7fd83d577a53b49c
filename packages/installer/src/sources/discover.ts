import { folderSource } from '@skillhelm/catalog';
import {
  baseName,
  isInside,
  joinPath,
  parentPath,
  SkillhelmError,
  type Diagnostic,
  type Folder,
} from '@skillhelm/core';
import { someOf } from '../contents.ts';
import { openPack, packChanged, type OpenedPack } from '../packs/pack.ts';
import type { Context, Offer, Offers } from './context.ts';
import { withPluginFiles } from './plugin-files.ts';
import type { Plugin } from './plugins.ts';
import { readContents } from './skill-files.ts';

/** The part of a source in which skills are looked for. Their links and references may reach all that lies below `top`. */
export interface SourceFolder extends Folder {
  top: string;
}

/** The skills in `folders` of the source, by the catalog's own discovery. Earlier folders take precedence. */
async function scan(
  root: SourceFolder,
  folders: readonly string[],
  { limits, spool, files, dir }: Context,
): Promise<Offers> {
  const roots = folders.map((folder) => ({ path: joinPath(root.path, folder), optional: true }));
  // A skill inside another is installed with it.
  const found = await folderSource({ files: root.files, roots, nested: false, limits }).scan();
  const relative = (path: string): string => path.slice(root.path.length).replace(/^\//, '') || '.';
  const realPath = async (path: string): Promise<string> => (await root.files.realPath?.(path)) ?? path;

  const top = await realPath(root.top);
  const destination = root.files === files && (await files.stat(dir)) ? await realPath(dir) : undefined;
  const offers: Offer[] = [];
  // Of a skill that loads, what is worth saying is said when it is chosen.
  const loaded = new Set(found.skills.map(({ path }) => path));
  const diagnostics = found.diagnostics
    .filter(({ path = '' }) => !loaded.has(path))
    .map((diagnostic) => ({ ...diagnostic, path: relative(diagnostic.path ?? '') }));

  for (const { name, description, path: file } of found.skills) {
    const path = parentPath(file);
    const real = await realPath(path);
    // To install a skill onto itself would make `remove` delete its only copy.
    if (destination && isInside(destination, real)) continue;
    if (!isInside(top, real)) {
      const message = `${name} is skipped: it is a link that leads outside the source.`;
      const remedy = 'Give the folder that it leads to as the source.';
      diagnostics.push({ code: 'PATH_OUTSIDE', severity: 'warning', message, remedy, path: relative(path) });
      continue;
    }
    const [skill, options] = [
      { files: root.files, path: real },
      { limits, spool, top, except: destination },
    ];
    const read: Offer['read'] = async () => withPluginFiles(skill, await readContents(skill, options), options);
    offers.push({ name, description, path: relative(path), read });
  }
  return { offers, diagnostics };
}

/** Only what the manifest lists is offered, with the bytes that were checked against it. */
async function packOffers(root: SourceFolder, { signer, skills }: OpenedPack, context: Context): Promise<Offers> {
  const { offers, diagnostics } = await scan(root, [...skills.keys()], context);
  const listed = [...skills].map(([path, contents]): Offer => {
    const offer = offers.find((candidate) => candidate.path === path);
    if (!offer) throw packChanged(baseName(path), ['SKILL.md, which does not load']);
    return { ...offer, signer, read: async () => contents };
  });
  return { offers: listed, diagnostics };
}

const note = (code: string, message: string, remedy: string): Diagnostic => ({
  code,
  severity: 'info',
  message,
  remedy,
});

export function pluginNamed(plugins: readonly Plugin[], name: string): Plugin {
  const plugin = plugins.find((candidate) => candidate.name === name);
  if (plugin) return plugin;
  const known = plugins.map((candidate) => candidate.name);
  throw new SkillhelmError('PLUGIN_INVALID', `The source has no plugin named ${JSON.stringify(name)}.`, {
    remedy: known.length > 0 ? `Use one of: ${someOf(known, 20)}.` : 'It declares no plugins: leave the name out.',
  });
}

/** What a folder offers. Where plugins list skills, or one was `chosen`, other skills are taken only by name. */
export async function folderOffers(
  root: SourceFolder,
  { plugins, chosen }: { plugins: readonly Plugin[]; chosen: boolean },
  context: Context,
): Promise<Offers> {
  const pack = await openPack(root, context);
  if (pack) return packOffers(root, pack, context);

  const declared = plugins.flatMap(({ folders }) => folders);
  const found = await scan(root, [...declared, 'skills', '.'], context);
  const isDeclared = ({ path }: Offer): boolean =>
    declared.some((folder) => (folder === '.' ? path === '.' : isInside(folder, path)));
  const declaredNames = new Set(found.offers.filter(isDeclared).map(({ name }) => name));
  const isListOnly = chosen || declaredNames.size > 0;
  const offers = found.offers.map((offer) => ({ ...offer, hidden: isListOnly && !isDeclared(offer) }));

  const unlisted = new Set(
    offers.filter(({ hidden, name }) => hidden && !declaredNames.has(name)).map(({ name }) => name),
  );
  const remote = plugins.filter((plugin) => plugin.remote).map(({ name }) => name);
  if (unlisted.size > 0 && !chosen) {
    const message = `No plugin lists ${someOf([...unlisted])}.`;
    found.diagnostics.push(note('SKILL_UNLISTED', message, 'To install such a skill, name it.'));
  }
  if (remote.length > 0) {
    const message = `These plugins are kept elsewhere, and were not fetched: ${someOf(remote, 20)}.`;
    found.diagnostics.push(note('PLUGIN_REMOTE', message, 'To install one, name it as the plugin.'));
  }
  return { offers, diagnostics: found.diagnostics };
}
