// Stands in for the drawing thread, beside unruly-jobs.js.
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';

let isSpoiled = false;

/** Nothing is finished on a thread once it has been asked for an endless drawing. */
export default async function draw(input) {
  isSpoiled ||= input === 'endless';
  while (isSpoiled) await sleep(10);
  return threadId;
}
