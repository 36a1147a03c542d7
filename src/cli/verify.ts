import { gunzipSync } from 'node:zlib';
import { verifyRecord } from '../tables/index.js';
import { counted } from '../util/words.js';
import { CliError, orFail } from './error.js';
import { readUpTo } from './read-file.js';

const MOST_BYTES = 256 * 1024 * 1024;

function dataIn(path: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(
      new TextDecoder().decode(path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: MOST_BYTES }) : bytes),
    );
  } catch (error) {
    throw new CliError(`This is no file from /game export: ${(error as Error).message}`);
  }
}

export async function verifyCommand(path: string): Promise<void> {
  const {
    rolls,
    commitments: [first, ...later],
  } = orFail(verifyRecord(dataIn(path, orFail(await readUpTo(path, MOST_BYTES)))));
  console.log(`Verified: ${counted(rolls, 'roll')}, each as the secret gives it.`);
  console.log(`Check that the game's first post showed this hash: ${first}`);
  for (const hash of later)
    console.log(`Check that a later post, after a restore from a backup, showed this one: ${hash}`);
}
