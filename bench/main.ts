// npm run bench [-- PART... GAME...]. The method is in docs/performance.md.
import { availableParallelism, machine } from 'node:os';
import { games } from '../src/games/list.js';
import { measureEngine } from './engine.js';
import { missed, timed } from './figures.js';
import { measureHolds } from './holds.js';
import { measureBurst, measureMemory } from './memory.js';
import { measureNeighbours } from './neighbours.js';
import { measureLongGame, measureManyGames } from './scale.js';
import { measureSize } from './size.js';
import { measureTurns } from './turns.js';

const PARTS: Readonly<Record<string, (games: readonly string[]) => Promise<void>>> = {
  turns: measureTurns,
  engine: measureEngine,
  size: measureSize,
  holds: measureHolds,
  neighbours: measureNeighbours,
  games: measureManyGames,
  long: measureLongGame,
  burst: measureBurst,
  memory: measureMemory,
};

const [words, parts, gameIds] = [process.argv.slice(2), Object.keys(PARTS), games.map(({ id }) => id)];
if (words.some((word) => !parts.includes(word) && !gameIds.includes(word))) {
  console.error(`The parts are ${parts.join(', ')}. The games are ${gameIds.join(', ')}.`);
  process.exit(2);
}

/** Those that were named, or else all. */
function chosen(names: readonly string[]): readonly string[] {
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

console.log(`Node ${process.version}, ${machine()}, ${availableParallelism()} cores`);
for (const name of chosen(parts)) {
  console.log(`\n${name}`);
  const ms = await timed(async () => PARTS[name]?.(chosen(gameIds)));
  console.log(`(${(ms / 1000).toFixed(0)} s)`);
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target that was measured holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
