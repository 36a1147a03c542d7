import { constants } from 'node:os';
import { backUp, restore } from '../store/backup.js';
import { locationOf, nameOf } from '../store/location.js';
import { counted } from '../util/words.js';
import { readSettings } from './settings.js';

function datedName(): string {
  return `shamble-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.jsonl.gz`;
}

export async function backupCommand(path = datedName()): Promise<void> {
  // A signal would otherwise end the process before it can remove its unfinished file.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const games = await backUp(locationOf(readSettings().DATABASE_URL), path);
  console.log(`Wrote ${counted(games, 'game')} to ${path}. Keep it private: it holds dice secrets and hidden hands.`);
}

export async function restoreCommand(path: string): Promise<void> {
  const location = locationOf(readSettings().DATABASE_URL);
  console.log(`Restored ${counted(await restore(location, path), 'game')} into ${nameOf(location)}.`);
}
