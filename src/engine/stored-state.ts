import { z } from 'zod';
import { currentVersion, type ReadonlyOf, readStored } from '../util/schemas.js';
import type { Game } from './game.js';

/** A state as it is kept, with the version of its shape. */
export const storedStateSchema = z.object({ version: z.int().min(1), state: z.unknown() });
export type StoredState = ReadonlyOf<typeof storedStateSchema>;

export function storedState(game: Game, state: unknown): StoredState {
  return { version: currentVersion(game.state), state };
}

export function openState(game: Game, { version, state }: StoredState): unknown {
  return readStored(game.state, version, state);
}
