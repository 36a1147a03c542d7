// npm run bench [-- PART...]. The method is in docs/performance.md.
import { availableParallelism, machine } from 'node:os';
import { measureEngine } from './engine.js';
import { measureBurst, measureMemory } from './load.js';
import { measureLongGame, measureManyGames } from './scale.js';
import { measureTurns } from './turns.js';

const PARTS: Readonly<Record<string, () => Promise<void> | void>> = {
  turns: measureTurns,
  games: measureManyGames,
  long: measureLongGame,
  burst: measureBurst,
  memory: measureMemory,
  engine: measureEngine,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !PARTS[name])) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${machine()}, ${availableParallelism()} cores`);
for (const name of wanted) await PARTS[name]?.();
