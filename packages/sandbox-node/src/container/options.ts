export interface ContainerOptions {
  /** By default that of `SKILLHELM_CONTAINER_ENGINE`, or else the first of these that answers. */
  engine?: 'podman' | 'docker';
  /** How many processors one run may keep busy. By default three quarters of the engine's. */
  cpus?: number;
  /** Has programs work in copies even where the engine could mount the host's folders. */
  copyFiles?: boolean;
}
