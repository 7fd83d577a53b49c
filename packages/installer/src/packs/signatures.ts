import { fromBase64, SkillhelmError, toBase64, toBytes, type Diagnostic } from '@skillhelm/core';
import { concatBytes } from '../spool.ts';
import { formatJson, parseVersioned } from '../documents.ts';
import type { LockedSkill, SignaturePolicy } from '../types.ts';

export interface SigningKeys {
  /** `ed25519:` and the raw key in base64. */
  publicKey: string;
  /** PKCS #8 in PEM form, as OpenSSL writes it. */
  privateKey: string;
}

const algorithm = 'Ed25519';
const publicKeyPattern = /^ed25519:([A-Za-z\d+/]{43}=)$/;

const buffer = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => bytes as Uint8Array<ArrayBuffer>;

// The prefix keeps a signature that the same key made for another purpose from passing as a pack's.
const signedBytes = (manifest: Uint8Array): Uint8Array<ArrayBuffer> =>
  buffer(concatBytes([toBytes('skillhelm-pack-v1\n'), manifest]));

async function publicKeyOf(privateKey: CryptoKey): Promise<string> {
  const { x = '' } = await crypto.subtle.exportKey('jwk', privateKey);
  return `ed25519:${x.replaceAll('-', '+').replaceAll('_', '/')}=`;
}

/** A new Ed25519 pair, to sign packs with and to trust them by. */
export async function generateSigningKeys(): Promise<SigningKeys> {
  const { privateKey } = (await crypto.subtle.generateKey(algorithm, true, ['sign', 'verify'])) as CryptoKeyPair;
  const encoded = toBase64(new Uint8Array(await crypto.subtle.exportKey('pkcs8', privateKey)));
  return {
    publicKey: await publicKeyOf(privateKey),
    privateKey: `-----BEGIN PRIVATE KEY-----\n${encoded}\n-----END PRIVATE KEY-----\n`,
  };
}

async function importPrivateKey(pem: string): Promise<CryptoKey> {
  try {
    const encoded = /-----BEGIN PRIVATE KEY-----([^-]+)-----END/.exec(pem)?.[1] ?? '';
    return await crypto.subtle.importKey('pkcs8', buffer(fromBase64(encoded)), algorithm, true, ['sign']);
  } catch (cause) {
    throw new SkillhelmError('KEY_INVALID', 'The signing key is not an unencrypted Ed25519 private key in PEM form.', {
      remedy: 'Make one with: skillhelm keygen',
      cause,
    });
  }
}

/** The text of a pack's signature file. */
export async function signManifest(manifest: Uint8Array, pem: string): Promise<string> {
  const key = await importPrivateKey(pem);
  const signature = toBase64(new Uint8Array(await crypto.subtle.sign(algorithm, key, signedBytes(manifest))));
  return formatJson({ version: 1, publicKey: await publicKeyOf(key), signature });
}

/** The public key that signed the manifest. Whether it is trusted is another matter. */
export async function verifySignature(manifest: Uint8Array, signatureFile: Uint8Array): Promise<string> {
  const invalid = (reason: string): SkillhelmError =>
    new SkillhelmError('SIGNATURE_INVALID', `The pack's signature ${reason}.`, {
      remedy: 'The pack was changed after it was signed. Get it again from its publisher.',
    });
  const { publicKey, signature } = parseVersioned(signatureFile, "The pack's signature", invalid);
  const raw = publicKeyPattern.exec(String(publicKey))?.[1];
  if (!raw || typeof signature !== 'string' || !/^[A-Za-z\d+/]{86}==$/.test(signature)) throw invalid('is malformed');

  const key = await crypto.subtle.importKey('raw', buffer(fromBase64(raw)), algorithm, false, ['verify']);
  if (!(await crypto.subtle.verify(algorithm, key, buffer(fromBase64(signature)), signedBytes(manifest)))) {
    throw invalid('does not match its manifest');
  }
  return String(publicKey);
}

export function resolvePolicy({ trustedKeys = [], unsigned }: SignaturePolicy = {}): Required<SignaturePolicy> {
  const keys = trustedKeys.map((key) => key.trim());
  // The value is not shown, as it may be a private key.
  if (!keys.every((key) => publicKeyPattern.test(key))) {
    throw new SkillhelmError('KEY_INVALID', 'A trusted key is not "ed25519:" followed by 44 characters of base64.', {
      remedy: 'Use the line in the .pub file that skillhelm keygen wrote.',
    });
  }
  if (unsigned !== undefined && !['allow', 'warn', 'deny'].includes(unsigned)) {
    throw new SkillhelmError('INVALID_OPTION', `signatures.unsigned is ${JSON.stringify(unsigned)}.`, {
      remedy: 'Use allow, warn or deny.',
    });
  }
  return { trustedKeys: keys, unsigned: unsigned ?? (keys.length > 0 ? 'warn' : 'allow') };
}

/** Applies the signature policy. Anyone can make a key, so a signature by an unknown one counts as none. */
export function applyPolicy({ name, signer }: LockedSkill, policy: Required<SignaturePolicy>): Diagnostic[] {
  if (policy.unsigned === 'allow' || (signer && policy.trustedKeys.includes(signer))) return [];
  const message = signer ? `${name} is signed by ${signer}, which is not a trusted key.` : `${name} is not signed.`;
  const remedy =
    "Install it from a signed pack and trust its publisher's key (--trusted-key), or allow it (--unsigned).";
  if (policy.unsigned === 'deny') throw new SkillhelmError('SIGNATURE_REQUIRED', message, { remedy });
  return [{ code: 'UNSIGNED', severity: 'warning', message, remedy }];
}
