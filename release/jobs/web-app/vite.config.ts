import { sandboxAssetsPlugin, skillsPlugin } from 'skillhelm/vite';

export default { plugins: [skillsPlugin({ roots: ['../skills'] }), sandboxAssetsPlugin()] };
