import { capitalised } from '../../../util/words.js';
import { FAMILY } from '../options.js';
import type { Kind } from '../state.js';
import type { Piece } from './board.js';
import { called } from './names.js';
import type { World } from './world.js';

const ACTED: Readonly<Record<Kind, string>> = {
  zombie: 'cannot act again until your next turn',
  pack: 'cannot act again until your next turn',
  campbell: 'has no shot or wall left in this turn',
  madman: 'has had this turn’s one move, chain or chop',
};

export function whyActed(piece: Piece): string | undefined {
  return piece.acted ? `${capitalised(called(piece))} ${ACTED[piece.kind]}.` : undefined;
}

/** The piece has had its act. A Campbell's may be the last that `shots` allows the family. */
export function spendAct(world: World, piece: Piece): void {
  const { shots } = world.options;
  piece.acted = true;
  if (piece.kind !== 'campbell' || ++world.deeds < shots || shots === FAMILY) return;
  for (const campbell of world.board.all('campbell')) campbell.acted = true;
}
