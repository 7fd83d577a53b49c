// A chunk of its own, since a page needs it no sooner than its first run.
export const description: string = [
  'Your computer is a sandbox in a web browser.',
  'The shell emulates Bash with its usual file and text commands, jq, curl and python3.',
  'pip install adds Python packages that are pure Python or built for WebAssembly. Python has no subprocesses or threads.',
  'There is no Node, Git or other program.',
  'curl and urllib reach only sites that allow it (CORS), and follow no redirect.',
  "Files last only in the workspace, /tmp and ~. A command's changes are saved when it ends, and links are not kept.",
  'There are no background processes or servers.',
].join(' ');
