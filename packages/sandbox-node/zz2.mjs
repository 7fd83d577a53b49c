import fs from 'node:fs';
import { defaultLimits as limits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { createNodeSandbox, namedWorkspace } from '@skillhelm/sandbox-node';
const sb = await createNodeSandbox({tier:'process'}); const d=fs.mkdtempSync('/tmp/pt1/c-'); fs.mkdirSync(d+'/photos'); for(let i=0;i<3000;i++) fs.writeFileSync(d+'/photos/'+i,'x'); fs.writeFileSync(d+'/AGENTS.md','x'); fs.writeFileSync(d+'/.env','x');
const s=await sb.open({workspace:namedWorkspace(d),limits});
for (const c of ['true','mv photos pictures','grep -rl y pictures | wc -l','echo x > AGENTS.md; cat .env; rm -f AGENTS.md; ls /; ls -a /tmp; mkdir /x; cp .env q; echo y > CLAUDE.md; sleep 0 &',`python3 -c "
import os,time
t=time.time(); n=sum(len(open('pictures/'+f).read()) for f in os.listdir('pictures')); print(n,time.time()-t)
t=time.time(); open('big','wb').write(b'x'*50000000); open('big','rb').read(); print(time.time()-t); print(os.listdir('.'))
open('.env').read()"`]){const t=Date.now();const r=await runProcess(s,{kind:'shell',command:c});console.log(Date.now()-t,"hostcpu",Object.values(process.cpuUsage()).reduce((a,b)=>a+b)/1000,r.stdout,r.stderr,r.notes,r.renamed)}
await sb.close(); fs.rmSync(d,{recursive:true})
