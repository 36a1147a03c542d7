import { threadId } from 'node:worker_threads';

export default function runJob({ input }) {
  if (input === 'throw') throw new Error('A fault');
  const hoard = [];
  while (input === 'hoard') hoard.push({ at: hoard.length });
  while (input === 'spin');
  return threadId;
}
