import { sandboxAssets } from '@skillhelm/sandbox-browser/vite';

export default { plugins: [sandboxAssets()] };
