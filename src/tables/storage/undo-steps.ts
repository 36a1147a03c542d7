// The states that Undo goes back to. One line of orders can save 50, so each is compressed, off the bot's thread.

import { promisify } from 'node:util';
import { constants, deflate, inflate } from 'node:zlib';
import type { StoredState } from '../../engine/stored-state.js';
import type { Commit } from '../../store/tables.js';
import type { Services } from '../services.js';
import { documents } from './documents.js';

/** In base64, which a backup's JSON can hold. */
export async function undoRowsOf(states: ReadonlyMap<number, StoredState>): Promise<Commit['undo']> {
  const rows = [];
  for (const [depth, state] of states) {
    const bytes = await promisify(deflate)(documents.state.write(state), { level: constants.Z_BEST_SPEED });
    rows.push({ depth, state: bytes.toString('base64') });
  }
  return rows;
}

export async function loadUndoState({ store }: Services, id: string, depth: number): Promise<StoredState | undefined> {
  const stored = await store.history.undoState(id, depth);
  if (stored === undefined) return undefined;
  // Format 1 stored the document as it is.
  const document = stored.startsWith('{') ? stored : await promisify(inflate)(Buffer.from(stored, 'base64'));
  return documents.state.read(document.toString());
}
