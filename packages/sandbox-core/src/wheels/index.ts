// Python packages for the portable engine, for the hosts that download them.
export { fetchChecked, indexSource, pyodideSource, type Download } from './http-sources.ts';
export { parseFilename, pyodideAbi } from './platform.ts';
export { resolveWheels } from './resolve.ts';
