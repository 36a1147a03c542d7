import { parentPort } from 'node:worker_threads';
import { simulateGame } from '../../engine/bots/simulation.js';
import { games } from '../../games/list.js';
import { must } from '../../util/result.js';
import type { Job } from './threads.js';

const port = must(parentPort, 'to run as a worker thread');

port.on('message', ({ gameId, lineUp, seed, index }: Job) => {
  port.postMessage(simulateGame(must(games.find(({ id }) => id === gameId)), lineUp, seed, index));
});
