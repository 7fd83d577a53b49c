// For Skillhelm's own packages. No part of the API: any release may change it.
export { probeServer } from './probe.ts';
export { signIn, type SignInOptions } from './oauth/sign-in.ts';
export { storedSignIn } from './oauth/stored-sign-in.ts';
export { credentialFile } from './oauth/credential-file.ts';
