// Loaded into each thread of the bot's process. Asked over IPC, it tells the longest hold of the bot's own thread since
// it was last asked: the processor time between two turns of its event loop, which other programs do not lengthen.
import { openSync, readSync } from 'node:fs';
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

/** It is the first that the process starts. */
const BOTS_THREAD = 1;

function watchThisThread(channel) {
  const [file, text] = [openSync('/proc/thread-self/schedstat'), Buffer.alloc(64)];
  const millisecondsUsed = () => Number.parseInt(text.toString('latin1', 0, readSync(file, text, 0, 64, 0)), 10) / 1e6;
  let [last, longest] = [millisecondsUsed(), 0];
  const look = () => {
    const now = millisecondsUsed();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  setInterval(look, 2).unref();
  channel.onmessage = () => {
    look();
    channel.postMessage(longest);
    longest = 0;
  };
}

function passOn(channel) {
  process.on('message', () => channel.postMessage('tell'));
  process.channel.unref();
  channel.onmessage = ({ data }) => process.send(data);
}

if (isMainThread || threadId === BOTS_THREAD) {
  const channel = new BroadcastChannel('holds');
  (isMainThread ? passOn : watchThisThread)(channel);
  channel.unref();
}
