import { pythonIndexPath } from './routes.ts';

/** A request waits while a person is asked. The gateway keeps the time of the registries behind it. */
const patienceSeconds = 86_400;

/** The variables that configure pip, uv and npm. Without a gateway they fail at once, and do not retry for a minute. */
export function clientVariables(gatewayUrl: string | undefined): Record<string, string> {
  const quiet = {
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PIP_NO_INPUT: '1',
    PIP_PROGRESS_BAR: 'off',
    PIP_ROOT_USER_ACTION: 'ignore',
    // `/usr/bin/python3 -m pip` then installs into the home folder. The system's folders are read-only.
    PIP_BREAK_SYSTEM_PACKAGES: '1',
    // The home folder and the workspace are different mounts.
    UV_LINK_MODE: 'copy',
    // Python itself writes none, so as to leave no __pycache__ in the workspace.
    UV_COMPILE_BYTECODE: '1',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    npm_config_yes: 'true',
  };
  if (gatewayUrl === undefined) return { ...quiet, PIP_RETRIES: '0', npm_config_fetch_retries: '0' };
  const { origin, host } = new URL(gatewayUrl);
  return {
    ...quiet,
    PIP_INDEX_URL: origin + pythonIndexPath,
    PIP_TRUSTED_HOST: host,
    PIP_TIMEOUT: String(patienceSeconds),
    UV_DEFAULT_INDEX: origin + pythonIndexPath,
    UV_HTTP_TIMEOUT: String(patienceSeconds),
    npm_config_registry: `${origin}/`,
    npm_config_fetch_timeout: String(patienceSeconds * 1000),
  };
}
