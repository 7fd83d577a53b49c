import vue from '@vitejs/plugin-vue';
import { sandboxAssetsPlugin } from 'skillhelm/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [vue(), sandboxAssetsPlugin()], worker: { format: 'es' } });
