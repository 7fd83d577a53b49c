export { serveHttp, type HttpService, type ServeHttpOptions } from './http.ts';
export { startCommand } from './stdio.ts';
