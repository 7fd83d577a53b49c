import { isSecretFile } from '@skillhelm/core';

const sample = /[._-](example|sample|template|dist)(\.\w+)?$/i;
const credentialPaths = [
  /(^|\/)(\.aws|\.azure|\.gnupg|\.kube|\.ssh|\.config\/gcloud)\//i,
  /(^|\/)(\.npmrc|[._]netrc|\.pypirc|\.pgpass|\.git-credentials|\.htpasswd|\.dev\.vars|\.docker\/config\.json)$/i,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/i,
  /\.(env|key|p12|pfx|ppk|jks|keystore|kdbx|tfstate)$/i,
  /(^|[/._-])(credentials?|secrets?|api[_-]?keys?)(\.(json|ya?ml|toml|ini|cfg|conf|txt|csv))?$/i,
  /(^|\/)(client_secret[^/]*\.json|service[_-]?account[^/]*\.json|\.?token(\.(json|pickle|txt))?|cookies\.(json|txt))$/i,
];

// Also within a JSON string. A manual that shows only the first line, or cuts the key short, does not match.
const privateKey = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----[^]{0,200}?[A-Za-z\d+/]{64}[^]{0,8000}?-----END /;

/** Whether a path usually holds credentials. A sample of such a file does not count. */
export function isCredentialPath(path: string): boolean {
  return isSecretFile(path) || (!sample.test(path) && credentialPaths.some((pattern) => pattern.test(path)));
}

export const holdsPrivateKey = (bytes: Uint8Array): boolean => privateKey.test(new TextDecoder().decode(bytes));
