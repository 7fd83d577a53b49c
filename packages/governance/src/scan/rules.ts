export type ScanRule =
  | 'network'
  | 'subprocess'
  | 'credentials'
  | 'download-to-shell'
  | 'invisible-characters'
  | 'broad-tools'
  | 'binary-program';

export interface LineRule {
  rule: ScanRule;
  message: string;
  /** Is found wherever one of the patterns is, and far more quickly. Only the lines that have it are tried. */
  clue: RegExp;
  patterns: RegExp[];
}

// Every repetition is bounded, so that a minified file cannot make a scan slow.
const downloader = String.raw`\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\b`;
const shell = String.raw`(?:sudo\s+(?:-\w+\s+)?)?(?:/usr)?(?:/bin/)?(?:ba|z|da|k)?sh\b`;
const secretName = String.raw`\w{0,40}(?:API_?KEY|_TOKEN|SECRET|PASSWORD|PASSWD|PRIVATE_KEY|ACCESS_KEY|CREDENTIALS)\b`;

export const lineRules: LineRule[] = [
  {
    rule: 'download-to-shell',
    message: 'Runs what it downloads.',
    clue: /curl|wget|iwr|irm\b|invoke-|downloads/gi,
    patterns: [
      new RegExp(
        String.raw`${downloader}\s[^\n]{1,300}\|\s*(?:${shell}|iex\b|(?:python3?|node|perl|ruby)\s*(?:-\s|-?$))`,
        'i',
      ),
      new RegExp(String.raw`(?:${shell}|\bsource|\beval)\s+(?:-\w+\s+)?["']?[<$]\(\s*${downloader}`),
      new RegExp(String.raw`\b(?:iex|Invoke-Expression)\b[^\n]{0,60}(?:${downloader}|DownloadString)`, 'i'),
    ],
  },
  {
    rule: 'network',
    message: 'Uses the network.',
    clue: /curl|wget|requests|httpx|aiohttp|axios|url(?:open|retr|lib)|fetch\(|ocket[(.]|XMLH|http\.c|tplib|paramiko|from\s+["']|(?:require|import)\(|Invoke-|\/tcp/g,
    patterns: [
      /\b(?:curl|wget)\s+(?:-|["']?(?:https?:|\$))/,
      /\b(?:requests|httpx|aiohttp|axios)\.(?:get|post|put|patch|delete|request|stream|Session|(?:Async)?Client\w*)\(/,
      /\b(?:urlopen|urlretrieve|(?<![.\w])fetch|context\.fetch|new WebSocket|new XMLHttpRequest|socket\.(?:socket|create_connection))\(/,
      /^\s*(?:import|from)\s+(?:requests|httpx|aiohttp|urllib3|urllib\.request|http\.client|smtplib|ftplib|paramiko)\b/,
      /(?:from\s+|require\(|import\()["'](?:node:)?(?:https?|http2|net|tls|dgram|undici|axios)["']/,
      /\b(?:Invoke-WebRequest|Invoke-RestMethod)\b|\/dev\/tcp\//,
    ],
  },
  {
    rule: 'subprocess',
    message: 'Starts other programs.',
    clue: /subproc|child_p|os\.(?:syst|pope|exec|spaw)|Sync\(|Bun\.s|Deno\./g,
    patterns: [
      /\bsubprocess\.(?:run|call|Popen|check_call|check_output|getoutput)\b|\bfrom subprocess import\b/,
      /\bos\.(?:system|popen|exec[lv]p?e?|spawn[lv]p?e?)\(|\bcreate_subprocess_(?:exec|shell)\b/,
      /["'](?:node:)?child_process["']|\b(?:execSync|execFileSync|spawnSync|Bun\.spawn|Deno\.Command)\(/,
    ],
  },
  {
    rule: 'credentials',
    message: 'Reads credentials.',
    clue: /\.(?:env|ssh|aws|kube|docker|netrc|git-cred|pypirc|npmrc)|_(?:rsa|ed25|ecds|dote)|\/shadow|-password|gh auth|getenv|\$\{?["']?\w{0,50}(?:KEY|TOKEN|SECRET|PASSW|CREDEN)/g,
    patterns: [
      /\.ssh\/|\bid_(?:rsa|ed25519|ecdsa)\b|\.aws\/credentials|\.kube\/config|\.docker\/config\.json|\/etc\/shadow/,
      /[/"'\s]\.(?:netrc|git-credentials|pypirc)\b|~\/\.npmrc|\bsecurity find-\w+-password|\bgh auth token\b/,
      /\b(?:cat|source|open\(|readFile(?:Sync)?\()\s*["']?[\w./~]{0,60}\.env\b(?!\.(?:example|sample))|\bload_dotenv\(/,
      new RegExp(String.raw`(?:\bos\.environ(?:\.get\(|\[)|\bgetenv\(|\bprocess\.env[.[]|\$\{?)["']?${secretName}`),
    ],
  },
  {
    rule: 'invisible-characters',
    message: 'Holds characters that a model reads and a person cannot see.',
    // oxlint-disable-next-line no-control-regex -- Finding them is the point.
    clue: /[\ufe00-\ufe0f\0-\x08\v\x0e-\x1f\x7f-\x9f\u180a-\u1810\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff\udb40]/g,
    patterns: [
      // Joiners, single variation selectors and direction marks are left out: emoji and several scripts need them.
      /[\u200b\u2060-\u2064\u202a-\u202e\u2066-\u2069\ufeff\u180e\u3164]|\p{Variation_Selector}{2}/u,
      /(?<![\u{1f3f4}\u{e0020}-\u{e007f}])[\u{e0000}-\u{e007f}]|[\u{e0020}-\u{e007f}]{8}/u,
      /[!-~](?:\u200c|\u200d)|(?![\t\f\r])\p{Cc}/u,
    ],
  },
];

/** A request that covers any command, or any command of a program that can do anything. */
export const broadTool =
  /^(?:\*|(?:Bash|Shell|PowerShell)(?:\(\s*(?:\*|\*:\*|(?:sudo|rm|curl|wget|(?:ba|z)?sh|python3?|node|npx|eval)[\s:]*\*)\s*\))?|WebFetch(?:\((?:domain:)?\*\))?|endpoint:[^/]+\/\*|mcp__\S*\*)$/;
