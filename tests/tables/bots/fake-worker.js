import { parentPort, threadId } from 'node:worker_threads';

parentPort?.on('message', ({ gameId }) => {
  if (gameId === 'throwing') throw new Error('A fault');
  if (gameId === 'calm') parentPort?.postMessage([threadId]);
});
