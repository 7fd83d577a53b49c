// Loaded before any script in the process tier. It closes what `--permission` leaves open, by patching: see
// docs/security.md for why that is no boundary.
import { patchFiles } from './patch-files.ts';
import { fetchThroughHost } from './script-fetch.ts';
import { createView, type ViewMount } from './view.ts';

function refuse(target: object, names: readonly string[], message: string): void {
  for (const name of names.filter((name) => name in target)) {
    Object.defineProperty(target, name, {
      value() {
        throw Object.assign(new Error(message), { code: 'ERR_ACCESS_DENIED' });
      },
    });
  }
}

const noNetwork = 'The process sandbox opens no connections. Use fetch, which the host carries out.';
const net = process.getBuiltinModule('node:net');
const dns = process.getBuiltinModule('node:dns');
refuse(net.Socket.prototype, ['connect'], noNetwork);
refuse(net.Server.prototype, ['listen', '_listen2'], noNetwork);
refuse(net, ['_createServerHandle'], noNetwork);
refuse(process.getBuiltinModule('node:dgram').Socket.prototype, ['bind', 'connect', 'send'], noNetwork);
for (const resolver of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  const lookups = Object.getOwnPropertyNames(resolver).filter((name) => /^(lookup|resolve|reverse)/.test(name));
  refuse(resolver, lookups, noNetwork);
}

refuse(process, ['kill', '_kill', '_debugProcess', 'execve'], 'The process sandbox reaches no other process.');
refuse(process.getBuiltinModule('node:os'), ['setPriority'], 'The process sandbox reaches no other process.');

// Node follows a link out of an allowed folder, and some versions let a script make one.
const fs = process.getBuiltinModule('node:fs');
for (const api of [fs, fs.promises]) {
  refuse(api, ['symlink', 'symlinkSync', 'link', 'linkSync'], 'The process sandbox makes no links.');
}

/** In the file that SKILLHELM_SCRIPT names. An engine gets none, since it has no files of its own. */
export interface ScriptSetting {
  mounts: ViewMount[];
  runtimePath: string;
}

const { SKILLHELM_SCRIPT: settingFile } = process.env;
delete process.env.SKILLHELM_SCRIPT;
if (settingFile) {
  const { mounts, runtimePath } = JSON.parse(fs.readFileSync(settingFile, 'utf8')) as ScriptSetting;
  patchFiles(createView(mounts));
  fetchThroughHost(runtimePath);
}
