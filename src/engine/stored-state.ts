import type { Game } from './game.js';

/** A state as it is kept, with the version of its shape. */
export interface StoredState {
  readonly version: number;
  readonly state: unknown;
}

export function storedState(game: Game, state: unknown): StoredState {
  return { version: game.state.migrations.length + 1, state };
}

export function openState(game: Game, { version, state }: StoredState): unknown {
  const { migrations, schema } = game.state;
  if (version > migrations.length + 1) throw new Error(`This game of ${game.title} was saved by a newer Shamble`);
  return schema.parse(migrations.slice(version - 1).reduce((older, migrate) => migrate(older), state));
}
