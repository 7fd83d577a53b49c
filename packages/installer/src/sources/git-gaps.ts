// What git keeps outside a commit, and an install therefore lacks.
import type { Diagnostic } from '@skillhelm/core';
import { isInside } from '@skillhelm/core/internal';
import { someOf, type ContentFile } from '../contents.ts';
import { decodeText } from '../documents.ts';
import type { Offer, Offers } from './context.ts';

const pointer = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:[\da-f]{64}\r?\n/;
const maxPointerBytes = 1024;

/** Pointers come with every kind of source: a clone made without Git LFS has them, and so may a host's archive. */
export function lfsWarnings(contents: readonly ContentFile[]): Diagnostic[] {
  const pointers = contents.filter(({ bytes }) => bytes.length < maxPointerBytes && pointer.test(decodeText(bytes)));
  if (pointers.length === 0) return [];
  const message = `Git LFS keeps ${someOf(pointers.map(({ path }) => path))}, so the skill has a pointer in place of the content.`;
  const remedy = 'Clone the repository, run "git lfs pull" in it, and add that folder.';
  return [{ code: 'LFS_POINTER', severity: 'warning', message, remedy }];
}

function notFetched(severity: Diagnostic['severity'], message: string): Diagnostic {
  const remedy = 'Add a submodule by its own address, or clone with --recurse-submodules and add that folder.';
  return { code: 'SUBMODULE_SKIPPED', severity, message, remedy };
}

/** Tells of the submodules in a skill when it is chosen, and of the others at once. Paths are within the source. */
export function withSubmodules({ offers, diagnostics }: Offers, submodules: readonly string[]): Offers {
  const within = ({ path }: Offer): string[] => submodules.filter((other) => path === '.' || isInside(path, other));

  function warned(offer: Offer): Offer {
    if (within(offer).length === 0) return offer;
    const warning = notFetched('warning', `Submodules are not fetched, so the skill lacks ${someOf(within(offer))}.`);
    async function read(): ReturnType<Offer['read']> {
      const contents = await offer.read();
      return { ...contents, diagnostics: [...contents.diagnostics, warning] };
    }
    return { ...offer, read };
  }

  if (submodules.length === 0) return { offers, diagnostics };
  const inSkills = new Set(offers.flatMap(within));
  const others = submodules.filter((path) => !inSkills.has(path));
  const message = `Submodules are not fetched, so any skills in ${someOf(others)} are left out.`;
  return {
    offers: offers.map(warned),
    diagnostics: others.length > 0 ? [notFetched('info', message), ...diagnostics] : diagnostics,
  };
}
