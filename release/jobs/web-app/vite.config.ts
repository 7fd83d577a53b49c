import { sandboxAssets, skillsPlugin } from 'skillhelm/vite';

export default { plugins: [skillsPlugin({ roots: ['../skills'] }), sandboxAssets()] };
