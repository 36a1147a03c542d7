import { constants } from 'node:os';
import { parseArgs } from 'node:util';
import { backUp, restore } from '../store/backup.js';
import { locationOf, nameOf } from '../store/location.js';
import { counted } from '../util/words.js';
import { CliError } from './error.js';
import { readSettings } from './settings.js';

function fileIn(args: string[]): string | undefined {
  const [path, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (more.length > 0) throw new CliError('Name one file. DATABASE_URL says which database is meant.');
  return path;
}

export async function backupCommand(args: string[]): Promise<void> {
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const path = fileIn(args) ?? `shamble-${stamp}Z.jsonl.gz`;
  // A signal would otherwise end the process before it can remove its unfinished file.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const games = await backUp(locationOf(readSettings().DATABASE_URL), path);
  console.log(`Wrote ${counted(games, 'game')} to ${path}. Keep it private: it holds dice secrets and hidden hands.`);
}

export async function restoreCommand(args: string[]): Promise<void> {
  const path = fileIn(args);
  if (!path) throw new CliError('Name one file from shamble backup.');
  const location = locationOf(readSettings().DATABASE_URL);
  console.log(`Restored ${counted(await restore(location, path), 'game')} into ${nameOf(location)}.`);
}
