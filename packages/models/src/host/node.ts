import type { Host } from './port.ts';

export const host: Host = {
  openPicture: async (...image) => (await import('./photon.ts')).openPicture(...image),
  lookUp: async (...model) => (await import('./price-list.ts')).lookUp(...model),
  async proxyFetch(env) {
    const httpProxy = env.http_proxy || env.HTTP_PROXY;
    const httpsProxy = env.https_proxy || env.HTTPS_PROXY || httpProxy;
    if (!httpsProxy) return undefined;
    return (await import('./proxy.ts')).proxyFetch(httpProxy, httpsProxy, env.no_proxy || env.NO_PROXY);
  },
};
