import { sandboxAssetsPlugin, skillsPlugin } from 'skillhelm/vite';
import { defineConfig, type Connect, type Plugin } from 'vite';
import { modelProxy } from './server/model-proxy.ts';
import { samplePack } from './server/sample-pack.ts';

// The very folders that `npm start` runs on Node.
const skills = (): Plugin => skillsPlugin({ roots: ['../skills'] });

async function addRoutes(middlewares: Connect.Server): Promise<void> {
  middlewares.use('/api/model', modelProxy(process.env));
  middlewares.use('/word-count.zip', await samplePack());
}

const server: Plugin = {
  name: 'quickstart-server',
  configureServer: ({ middlewares }) => addRoutes(middlewares),
  async configurePreviewServer({ middlewares }) {
    await addRoutes(middlewares);
    middlewares.use((request, response, next) => {
      // The sandbox's frame carries a policy of its own.
      const isFrame = request.url === '/skillhelm/frame.html';
      if (!isFrame) response.setHeader('content-security-policy', "default-src 'self'; img-src 'self' data:");
      next();
    });
  },
};

export default defineConfig({
  plugins: [skills(), sandboxAssetsPlugin(), server],
  worker: { format: 'es', plugins: () => [skills()] },
});
