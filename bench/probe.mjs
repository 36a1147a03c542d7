// Loaded into the bot's process. Asked over IPC, it tells the main thread's longest hold since it was last asked: the
// processor time between two turns of its event loop, which other programs on the machine do not lengthen.
import { openSync, readSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const [file, text] = [openSync('/proc/thread-self/schedstat'), Buffer.alloc(64)];
  const millisecondsUsed = () => Number.parseInt(text.toString('latin1', 0, readSync(file, text, 0, 64, 0)), 10) / 1e6;
  let [last, longest] = [millisecondsUsed(), 0];
  const look = () => {
    const now = millisecondsUsed();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  setInterval(look, 2).unref();
  process.on('message', () => {
    look();
    process.send(longest);
    longest = 0;
  });
  process.channel.unref();
}
