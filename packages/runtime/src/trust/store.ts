import {
  compareText,
  isRecord,
  isSkillhelmError,
  joinPath,
  parseJson,
  sha256,
  SkillhelmError,
  type Folder,
} from '@skillhelm/core';

const format = 1;

/** What trust is granted to: a skill by name, a configuration by path, or a permission by its key and an empty digest. */
export interface TrustSubject {
  kind: 'skill' | 'configuration' | 'permission';
  name: string;
}

export interface TrustGrant extends TrustSubject {
  digest: string;
  /** In ISO 8601. */
  grantedAt: string;
}

/** `changed` means that another digest was granted, which counts as not trusted. */
export type TrustStatus = 'trusted' | 'changed' | 'untrusted';

export interface TrustStore {
  status(subject: TrustSubject & { digest: string }): Promise<TrustStatus>;
  /** Replaces an earlier grant to the same subject. */
  grant(subject: TrustSubject & { digest: string }): Promise<TrustGrant>;
  /** Gives the grant that it took away, if there was one. */
  revoke(subject: TrustSubject): Promise<TrustGrant | undefined>;
  list(): Promise<TrustGrant[]>;
  /** True the first time that a notice comes up, and false ever after. */
  isNews(notice: string): Promise<boolean>;
}

const fileName = async (text: string): Promise<string> => (await sha256(text)).slice(-32);

/** Holds the grants of a namespace other than the default one. */
export async function trustFolderOf(stateFolder: string, namespace: string): Promise<string> {
  return joinPath(stateFolder, 'trust', `@${await fileName(namespace)}`);
}

function parseGrant(path: string, text: string): TrustGrant {
  const stored = parseJson(text);
  const fields = isRecord(stored) ? stored : {};
  if (typeof fields.format === 'number' && fields.format > format) {
    throw new SkillhelmError('TRUST_TOO_NEW', `${path} has format ${fields.format}; this version reads ${format}.`, {
      remedy: 'Update Skillhelm.',
    });
  }
  const { kind, name, digest, grantedAt } = fields;
  const isWhole = typeof name === 'string' && typeof digest === 'string' && typeof grantedAt === 'string';
  if (fields.format === format && (kind === 'skill' || kind === 'configuration' || kind === 'permission') && isWhole) {
    return { kind, name, digest, grantedAt };
  }
  throw new SkillhelmError('TRUST_DAMAGED', `${path} is not a valid grant.`, {
    remedy: 'Delete that file, then run skillhelm trust again.',
  });
}

/**
 * The grants of one project, below `trust/` in its state folder, which a repository must not be able to bring.
 * Each grant is a file of its own, so that two processes never overwrite each other's. A `namespace` has its own grants
 * to skills and permissions, and shares those to a configuration.
 */
export function openTrustStore({
  files,
  path: stateFolder,
  namespace = 'default',
}: Folder & { namespace?: string }): TrustStore {
  const folder = joinPath(stateFolder, 'trust');
  const folderOf = async (kind: TrustSubject['kind']): Promise<string> =>
    kind === 'configuration' || namespace === 'default' ? folder : trustFolderOf(stateFolder, namespace);
  const pathOf = async ({ kind, name }: TrustSubject): Promise<string> =>
    joinPath(await folderOf(kind), `${kind}-${await fileName(name)}.json`);

  async function read(path: string): Promise<TrustGrant | undefined> {
    try {
      return parseGrant(path, new TextDecoder().decode(await files.read(path)));
    } catch (error) {
      if (isSkillhelmError(error, 'FILE_NOT_FOUND')) return undefined;
      throw error;
    }
  }

  async function grantsOf(kind: TrustSubject['kind']): Promise<(TrustGrant | undefined)[]> {
    const holder = await folderOf(kind);
    const entries = (await files.stat(holder)) ? await files.list(holder) : [];
    const stored = entries.filter(({ name }) => name.startsWith(`${kind}-`) && name.endsWith('.json'));
    return Promise.all(stored.map(({ name }) => read(joinPath(holder, name))));
  }

  return {
    async status(subject) {
      const grant = await read(await pathOf(subject));
      if (!grant) return 'untrusted';
      return grant.digest === subject.digest ? 'trusted' : 'changed';
    },
    async grant({ kind, name, digest }) {
      const path = await pathOf({ kind, name });
      // Throws rather than replace what a newer version wrote.
      await read(path);
      const grant = { kind, name, digest, grantedAt: new Date().toISOString() };
      const draft = `${path}.${crypto.randomUUID()}.tmp`;
      await files.write(draft, `${JSON.stringify({ format, ...grant }, null, 2)}\n`);
      await files.rename(draft, path);
      return grant;
    },
    async revoke(subject) {
      const path = await pathOf(subject);
      const grant = await read(path);
      await files.remove(path);
      return grant;
    },
    async list() {
      const grants = await Promise.all((['configuration', 'permission', 'skill'] as const).map(grantsOf));
      return grants
        .flat()
        .filter((grant) => grant !== undefined)
        .sort((a, b) => compareText(a.kind, b.kind) || compareText(a.name, b.name));
    },
    async isNews(notice) {
      const path = joinPath(folder, 'told', await fileName(notice));
      if (await files.stat(path)) return false;
      await files.write(path, `${notice}\n`);
      return true;
    },
  };
}
