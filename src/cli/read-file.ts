import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Loadout } from '../engine/loadout.js';
import { ok, type Result, refused } from '../util/result.js';
import { orFail } from './error.js';

/** A file past the limit is refused without being read. */
export async function readUpTo(path: string, mostBytes: number): Promise<Result<Uint8Array>> {
  try {
    const { size } = await stat(path);
    return size <= mostBytes
      ? ok(await readFile(path))
      : refused(`The file is too large: the limit is ${Math.round(mostBytes / 1024)} KB.`);
  } catch (error) {
    return refused((error as Error).message);
  }
}

export async function readLoadout(rules: Loadout, path: string): Promise<unknown> {
  return orFail(rules.read(basename(path), orFail(await readUpTo(path, rules.fileBytes))));
}
