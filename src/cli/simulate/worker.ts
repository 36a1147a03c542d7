import { parentPort } from 'node:worker_threads';
import { must } from '../../engine/result.js';
import { simulateGame } from '../../engine/simulation.js';
import { games } from '../../games/list.js';
import type { Job } from './pool.js';

const port = must(parentPort, 'to run as a worker thread');

port.on('message', ({ gameId, lineUp, seed, index }: Job) => {
  port.postMessage(simulateGame(must(games.find(({ id }) => id === gameId)), lineUp, seed, index));
});
