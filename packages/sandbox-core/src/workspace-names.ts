// The rules of a named folder that need only a path. Every function here takes one that is clean and relative.

const words = (text: string): string[] => text.trim().split(/\s+/);

const credentialNames = new Set(
  words(`
    .npmrc .yarnrc.yml .netrc _netrc .pypirc .pgpass .my.cnf .htpasswd .git-credentials .vault-token .dev.vars .s3cfg
    .boto .dockercfg .terraformrc .sentryclirc .credentials.json credentials.json credentials.toml credentials.tfrc.json
    kubeconfig secrets.json secrets.yml secrets.yaml secrets.toml application_default_credentials.json
    .ssh .gnupg .aws .azure .gcloud .kube .oci .password-store
  `),
);
const credentialPatterns = [
  /^\.env/,
  /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate|tfstate\.backup)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)([-_.]|$)/,
  /^(client_secret|service[-_]?account).*\.json$/,
];
const credentialPattern = new RegExp(credentialPatterns.map(({ source }) => source).join('|'));
const credentialPairs = new Set(
  words(
    '.docker/config.json .config/gcloud .config/gh .config/rclone .cargo/credentials .gem/credentials .m2/settings.xml',
  ),
);

/** No approval opens these. */
const sealedNames = new Set(['.git', '.skillhelm']);
const protectedNames = new Set([
  ...sealedNames,
  ...words('skillhelm.config.json skillhelm-lock.json skills-lock.json'),
  // Agents
  ...words(`
    .agent .agents .claude .claude.json .claude-plugin .codex .cursor .gemini .windsurf .continue .roo .kiro .junie
    .opencode .amazonq .mcp.json opencode.json opencode.jsonc .aider.conf.yml .cursorrules .windsurfrules .clinerules
    .roomodes .goosehints agents.md agents.override.md agent.md claude.md claude.local.md gemini.md
  `),
  // Editors and shells
  ...words('.vscode .idea .zed .devcontainer .devcontainer.json .dir-locals.el .exrc .nvim.lua .envrc .direnv'),
  ...words('.bashrc .bash_profile .profile .zshrc .zshenv .zprofile .gitconfig'),
  // Hooks, and the folders of version control that hold some
  ...words('.husky .githooks .lefthook .lefthook-local .pre-commit-config.yaml .pre-commit-config.yml .hg .jj'),
  // CI
  ...words(`
    .gitlab-ci.yml .circleci .buildkite .travis.yml .drone.yml .woodpecker .woodpecker.yml jenkinsfile
    azure-pipelines.yml bitbucket-pipelines.yml
  `),
]);
const protectedPattern = /^\.?lefthook(-local)?\.(ya?ml|toml|jsonc?)$|\.code-workspace$/;
const protectedPairs = new Set([
  ...words('workflows actions skills agents hooks instructions prompts copilot-instructions.md').map(
    (name) => `.github/${name}`,
  ),
  ...words('.gitea/workflows .forgejo/workflows'),
]);

/** Normalizes a path's spellings on macOS and Windows: any case, trailing dots and spaces, a stream after a colon. */
export function foldPath(path: string): string {
  // Every path of a workspace passes here, and nearly all are plain ASCII.
  if (!/[^ -~]|:|[. ](\/|$)/.test(path)) return path.toLowerCase();
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{Cf}|:[^/]*|(?<=[^/. ])[. ]+(?=[/:]|$)/gu, '');
}

/** What a name marks. `parent` is the name of its folder, and empty at the top. Both are folded. */
type NameTest = (name: string, parent: string) => boolean;

/** What people and editors add to the name of a copy. */
const copyEnding = /(~|\.(bak|backup|old|orig|save|local|sw[op]))$/;

/** Whether a file or folder of this name holds credentials, which no guest may see. */
export const isCredentialName: NameTest = (name, parent) =>
  credentialNames.has(name) ||
  credentialPattern.test(name) ||
  (parent[0] === '.' && credentialPairs.has(`${parent}/${name}`)) ||
  (copyEnding.test(name) && isCredentialName(name.replace(copyEnding, ''), parent));

/** Whether some program on the host runs a file of this name, or takes instructions from it, without being asked to. */
export const isProtectedName: NameTest = (name, parent) =>
  protectedNames.has(name) ||
  protectedPattern.test(name) ||
  (parent === '' ? name === 'skills' : parent[0] === '.' && protectedPairs.has(`${parent}/${name}`));

export const isSealedName: NameTest = (name) => sealedNames.has(name);

/** Whether the path, or a folder above it, has such a name. */
export function hasName(path: string, test: NameTest): boolean {
  return foldPath(path)
    .split('/')
    .some((name, index, names) => test(name, names[index - 1] ?? ''));
}
