import { counted, listOf } from '../../../util/words.js';
import { type Figure, figureOf } from '../events.js';
import type { Kind, Team } from '../state.js';
import type { Piece } from './board.js';

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  zombie: 'zombie',
  pack: 'pack',
  campbell: 'Campbell',
  madman: 'madman',
};

export const TEAM_NAMES: Readonly<Record<Team, string>> = {
  zombies: 'zombies',
  campbells: 'Campbells',
  madmen: 'madmen',
};

/** "Pa on t20", "the zombie on u32" */
export function called(piece: Piece | Figure): string {
  const { kind, name, at } = 'cell' in piece ? figureOf(piece) : piece;
  return `${name ?? `the ${KIND_NAMES[kind]}`} on ${at}`;
}

/** "Pa", "the madman Jed", "the zombie on u32" */
export function briefly(piece: Piece | Figure): string {
  if (!piece.name) return called(piece);
  return piece.kind === 'madman' ? `the madman ${piece.name}` : piece.name;
}

/** "3 zombies, 1 pack and Pa" */
export function tally(pieces: readonly (Piece | Figure)[]): string {
  const dead = (['zombie', 'pack'] as const).flatMap((kind) => {
    const count = pieces.filter((piece) => piece.kind === kind).length;
    return count > 0 ? counted(count, kind) : [];
  });
  const living = pieces.filter(({ kind }) => kind === 'campbell' || kind === 'madman');
  return listOf([...dead, ...living.map(briefly)]);
}
