import type { Outcome } from '../../../engine/game.js';
import type { Ending } from '../state.js';
import { canPackGetOut } from './escapes.js';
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
  'zombies-fed': {
    winners: ['zombies'],
    ending: 'the zombies had their victims',
    summary: 'The zombies have had their fill of Campbells, and the house is theirs.',
  },
  'madmen-sated': {
    winners: ['madmen'],
    ending: 'the madmen had their victims',
    summary: 'The axes have had their fill of Campbells, and the house belongs to the madmen.',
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
    ending: 'nobody could win',
    summary: 'No side can reach its goal any more.',
  },
  'out-of-time': { winners: [], ending: 'time ran out', summary: 'Dawn broke with nothing settled.' },
};

function endingForThree(world: World): Ending | null {
  const { board, escaped } = world;
  if (escaped > 0) return 'campbell-escaped';
  if (board.has('campbell')) return null;
  if (!board.has('pack')) return board.has('madman') ? 'madmen-remain' : 'nobody-left';
  return board.has('madman') || canPackGetOut(world) ? null : 'stalemate';
}

function endingForTwo(world: World): Ending | null {
  const { board, escaped } = world;
  if (escaped > 0 && !board.has('pack') && !board.has('zombie')) return 'house-cleared';
  if (board.has('campbell')) return null;
  // After an escape only the madmen can still win; without one, only a pack.
  return (escaped > 0 ? board.has('madman') : canPackGetOut(world)) ? null : 'stalemate';
}

/** The option `victims` gives each side a shorter way to win. */
function shortEnding({ options, escaped, victims }: World): Ending | null {
  if (options.victims === 0) return null;
  if (escaped > 0) return 'campbell-escaped';
  if (victims.madmen >= options.victims) return 'madmen-sated';
  return victims.zombies >= options.victims ? 'zombies-fed' : null;
}

/** The ending that the board shows. A pack's escape and the last round end the game by themselves. */
export function endingOf(world: World): Ending | null {
  return shortEnding(world) ?? (world.allied ? endingForTwo(world) : endingForThree(world));
}
