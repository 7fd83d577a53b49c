// What git keeps outside a commit, and an install may therefore lack.
import { isInside, joinPath, type Diagnostic } from '@skillhelm/core';
import { someOf, type ContentFile } from '../contents.ts';
import { decodeText } from '../documents.ts';
import type { Offer, Offers, SkippedSubmodule } from './context.ts';

const pointer = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:[\da-f]{64}\r?\n/;
const maxPointerBytes = 1024;

/** Warns of Git LFS pointer files. Any kind of source may have them: a clone made without Git LFS, or a host's archive. */
export async function lfsWarnings(contents: readonly ContentFile[]): Promise<Diagnostic[]> {
  const pointers: string[] = [];
  for (const { path, content } of contents) {
    if (content.size < maxPointerBytes && pointer.test(decodeText(await content.read()))) pointers.push(path);
  }
  if (pointers.length === 0) return [];
  const message = `Git LFS keeps ${someOf(pointers)}, so the skill has a pointer in place of the content.`;
  const remedy = 'Clone the repository, run "git lfs pull" in it, and add that folder.';
  return [{ code: 'LFS_POINTER', severity: 'warning', message, remedy }];
}

/** Tells of a skill's skipped submodules when it is chosen, and of the others at once. `root` is where offers' paths start. */
export function withSkippedSubmodules(
  { offers, diagnostics }: Offers,
  skipped: readonly SkippedSubmodule[],
  { root, top }: { root: string; top: string },
): Offers {
  const isIn = (offer: Offer, { path }: SkippedSubmodule): boolean => isInside(joinPath(root, offer.path), path);
  const warning = ({ path, reason }: SkippedSubmodule): Diagnostic => ({
    code: 'SUBMODULE_SKIPPED',
    severity: 'warning',
    message: `The submodule ${path.slice(top.length + 1)} is left out. ${reason}`,
    remedy: 'If you need it, make a clone that has it, and add that folder.',
  });

  function warned(offer: Offer): Offer {
    async function read(): ReturnType<Offer['read']> {
      const contents = await offer.read();
      const lacking = skipped.filter((submodule) => isIn(offer, submodule));
      return { ...contents, diagnostics: [...contents.diagnostics, ...lacking.map(warning)] };
    }
    return { ...offer, read };
  }

  const others = skipped.filter((submodule) => !offers.some((offer) => isIn(offer, submodule)));
  return { offers: offers.map(warned), diagnostics: [...others.map(warning), ...diagnostics] };
}
