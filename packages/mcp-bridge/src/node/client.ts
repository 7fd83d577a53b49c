// What a host on Node needs to start other servers and to sign in to them. It loads no server of ours.
export { probeServer } from './probe.ts';
export { signIn, type SignInOptions } from './oauth/sign-in.ts';
export { storedSignIn } from './oauth/stored-sign-in.ts';
export { credentialFile } from './oauth/credential-file.ts';
export { startCommand } from './stdio.ts';
