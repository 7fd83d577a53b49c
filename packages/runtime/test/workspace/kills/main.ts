import { runKills } from './run.ts';

const { call, checkpoint, undo } = await runKills(Number(process.argv[2] ?? 200));
console.log(
  `No byte was lost to ${call} kills during calls, ${checkpoint} during checkpoints and ${undo} during undo.`,
);
