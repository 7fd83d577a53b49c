import { sandboxAssetsPlugin } from '@skillhelm/sandbox-browser/vite';

export default { plugins: [sandboxAssetsPlugin()] };
