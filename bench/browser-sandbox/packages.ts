// Calls with packages, which last from call to call in one session, on the files that a runtime would use.
import { defaultLimits as limits } from '@skillhelm/core';
import { opfsFiles } from '@skillhelm/core/opfs';
import { runProcess, type Sandbox, type SandboxSession } from '@skillhelm/sandbox-core';

const withPackages = {
  openpyxl:
    "b = openpyxl.Workbook(); b.active.append([42]); b.save('a.xlsx'); print(openpyxl.load_workbook('a.xlsx').active['A1'].value)",
  numpy: 'print(round(numpy.linalg.det([[7, 0], [1, 6]])))',
};

let session: SandboxSession | undefined;

/** The first call of a page also installs the package. */
export async function callWithPackage(sandbox: Sandbox, name: keyof typeof withPackages): Promise<number> {
  const install = session ? '' : `pip install -q ${name} && `;
  const files = opfsFiles();
  session ??= await sandbox.open({
    workspace: { files, path: '/work', privateFolder: { files, path: '/own' } },
    limits,
  });
  const command = `${install}python -c "import ${name}; ${withPackages[name]}"`;
  return Number((await runProcess(session, { kind: 'shell', command })).stdout);
}
