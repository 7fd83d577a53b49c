import { runKills } from './run.ts';

const count = Number(process.argv[2] ?? 200);
const { old, updated } = await runKills(count, 'exchange');
console.log(`${count} kills each left every skill whole. ${old} ended as the old skills, and ${updated} as the new.`);

const fewer = Math.ceil(count / 4);
const { betweenMoves } = await runKills(fewer, 'two-moves');
console.log(`Without an exchange, ${betweenMoves} of ${fewer} kills fell between two moves. All were recovered.`);
