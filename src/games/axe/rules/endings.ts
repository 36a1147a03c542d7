import type { Outcome } from '../../../engine/game.js';
import type { Ending } from '../state.js';
import type { World } from './world.js';

export const OUTCOMES: Readonly<Record<Ending, Outcome>> = {
  'campbell-escaped': {
    winners: ['campbells'],
    ending: 'a Campbell escaped',
    summary: 'A Campbell got away from 668 Axe Avenue.',
  },
  'pack-escaped': {
    winners: ['zombies'],
    ending: 'a pack escaped',
    summary: 'The Campbells are dead, and a pack is loose in the town.',
  },
  'madmen-remain': {
    winners: ['madmen'],
    ending: 'the madmen killed every pack and Campbell',
    summary: 'No pack or Campbell is left, and the house belongs to the madmen.',
  },
  'house-cleared': {
    winners: ['campbells'],
    ending: 'a Campbell escaped and the zombies were wiped out',
    summary: 'A Campbell got away, and not one zombie is left.',
  },
  'nobody-left': {
    winners: [],
    ending: 'no pack, Campbell or madman was left',
    summary: 'No pack, Campbell or madman is left.',
  },
  stalemate: {
    winners: [],
    ending: 'neither side could win',
    summary: 'Neither side can reach its goal any more.',
  },
  'out-of-time': { winners: [], ending: 'time ran out', summary: 'Dawn broke with nothing settled.' },
};

function endingForThree({ board, escaped }: World): Ending | null {
  if (escaped > 0) return 'campbell-escaped';
  if (board.has('pack') || board.has('campbell')) return null;
  return board.has('madman') ? 'madmen-remain' : 'nobody-left';
}

function endingForTwo({ board, escaped }: World): Ending | null {
  if (escaped > 0 && !board.has('pack') && !board.has('zombie')) return 'house-cleared';
  if (board.has('campbell')) return null;
  // After an escape only the madmen can still win; without one, only a pack.
  return board.has(escaped > 0 ? 'madman' : 'pack') ? null : 'stalemate';
}

/** The ending that the board shows. A pack's escape and the last round end the game by themselves. */
export function endingOf(world: World): Ending | null {
  return world.allied ? endingForTwo(world) : endingForThree(world);
}
