// Updates the skills of a project, and has itself killed during or just after its change to the disk numbered `killAt`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import addon from 'fs-native-extensions';
import { createNodeInstaller } from '@skillhelm/installer/node';

const [cwd, killAt, lingerMicroseconds, mode] = process.argv.slice(2);
let changes = 0;

// As on NFS.
if (mode === 'two-moves') {
  addon.swapSync = () => {
    throw Object.assign(new Error('invalid argument'), { code: 'EINVAL' });
  };
}

const watched = [
  [addon, 'swapSync'],
  ...['mkdirSync', 'writeFileSync', 'renameSync', 'chmodSync'].map((name) => [fs, name]),
  ...['writeFile', 'rm'].map((name) => [fs.promises, name]),
];
for (const [module, name] of watched) {
  const change = module[name];
  module[name] = (...args) => {
    const started = change(...args);
    if (changes++ === Number(killAt)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(lingerMicroseconds) / 1000);
      process.kill(process.pid, 'SIGKILL');
    }
    return started;
  };
}
syncBuiltinESMExports();

await createNodeInstaller({ cwd }).update();
console.log(changes);
