import { SkillhelmError } from '@skillhelm/core';

/** `host` is as a URL has it (lower case, Punycode, IPv6 in brackets), `*.` before such a name, or `*`. */
export interface HostRule {
  host: string;
  /** Any, when absent. */
  port?: number;
}

const schemePorts: Record<string, number> = { http: 80, https: 443 };
const ruleSyntax = /^(?:(?<scheme>https?):\/\/)?(?<host>\[[^\]]+\]|[^\s:/@?#\\,]+)(?::(?<port>\d+))?\/?$/i;

const isAddress = (host: string): boolean => /^(\[.*\]|[\d.]+)$/.test(host);

function canonicalHost(host: string): string | undefined {
  if (host === '*') return host;
  const wildcard = host.startsWith('*.') ? '*.' : '';
  const name = URL.parse(`http://${host.slice(wildcard.length)}`)?.hostname.replace(/\.$/, '');
  if (!name || /[*]|%2a|^\.|\.\.|\.$/i.test(name) || (wildcard && isAddress(name))) return undefined;
  return wildcard + name;
}

/** Gives `undefined` for text that is no rule. */
export function readHostRule(text: string): HostRule | undefined {
  const trimmed = text.trim();
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(trimmed);
  const parts = ruleSyntax.exec(isBareIpv6 ? `[${trimmed}]` : trimmed)?.groups;
  const host = parts?.host && canonicalHost(parts.host);
  if (!host) return undefined;
  const port = parts.port ? Number(parts.port) : schemePorts[parts.scheme?.toLowerCase() ?? ''];
  if (port === undefined) return { host };
  return port >= 1 && port <= 65_535 ? { host, port } : undefined;
}

/** Reads `HOST[:PORT]` entries as users type them: several to an entry with commas, or as the origin of a URL. */
export function parseHostRules(entries: readonly string[]): HostRule[] {
  return entries
    .flatMap((entry) => entry.split(','))
    .map((text) => {
      const rule = readHostRule(text);
      if (rule) return rule;
      throw new SkillhelmError('INVALID_HOST', `${JSON.stringify(text)} is not a host to allow.`, {
        remedy: 'Write HOST or HOST:PORT, with no path: api.example.com:443, *.example.com, 127.0.0.1:8080.',
      });
    });
}

/** Whether a rule covers a host. A wildcard covers names only, so an IP address must be written out. */
export function matchesHost(rule: HostRule, host: string, port: number): boolean {
  const name = canonicalHost(host);
  if (name === undefined || (rule.port !== undefined && rule.port !== port)) return false;
  if (!rule.host.startsWith('*')) return name === rule.host;
  return !isAddress(name) && name.endsWith(rule.host.slice(1));
}

/** The ports that these entries grant on the host's own loopback, by address. */
export function loopbackPorts(entries: readonly string[]): number[] | 'all' {
  const ports = parseHostRules(entries)
    .filter(({ host }) => host === '127.0.0.1')
    .map(({ port }) => port);
  return ports.every((port) => port !== undefined) ? ports : 'all';
}
