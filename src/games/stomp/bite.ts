import type { Square } from '../../engine/grid.js';
import { percent } from '../../engine/statistics.js';
import { adjacentPiece, ownPiece, whyNotInPlay, whyTooTired } from './actors.js';
import { called, pieceOn } from './board.js';
import { figureOf, type Play, verb } from './events.js';
import type { Piece, State } from './state.js';
import { endIfNoSurvivors } from './turns.js';

export const BITE_COST = 2;
export const DODGE = 4;
export const BITE_CHANCE = (DODGE - 1) / 6;

export function isNextBiteLast({ options }: State, { bites }: Piece): boolean {
  return bites + 1 >= options.bites;
}

export function lunge(play: Play, zombie: Piece, survivor: Piece, { free }: { free: boolean }): void {
  const { state } = play;
  if (!free) zombie.points -= BITE_COST;
  const roll = play.dice.d6(survivor.seat);
  const bitten = roll < DODGE;
  if (bitten) survivor.bites++;
  const tally = { bites: survivor.bites, of: state.options.bites };
  const audience = { affects: [survivor.seat] };
  play.emit({ type: 'bite', by: figureOf(zombie), target: figureOf(survivor), roll, bitten, free, ...tally }, audience);
  if (!bitten) return;

  if (survivor.bites < state.options.bites) {
    if (!survivor.heldBy.includes(zombie.id)) survivor.heldBy.push(zombie.id);
    return;
  }
  play.emit({ type: 'turned', piece: figureOf(survivor) }, audience);
  Object.assign(survivor, { kind: 'zombie', bites: 0, heldBy: [] });
  state.lastFallen = survivor.seat;
  endIfNoSurvivors(state);
}

export const bite = verb<{ from: Square; target: Square }>({
  name: 'bite',
  summary: 'Bite a survivor beside you, for 2 action points; they dodge on 4 or more',
  rule: 'Bites',
  refuse: whyNotInPlay,
  args: {
    from: ownPiece('Who bites?', (_, piece) =>
      piece.kind === 'zombie' ? whyTooTired(piece, BITE_COST, 'a bite') : 'Only zombies bite. Survivors shove.',
    ),
    target: adjacentPiece('Bite whom?', (_state, _from, target) =>
      target.kind === 'survivor' ? undefined : 'Zombies bite only survivors.',
    ),
  },
  preview({ view, seat }, { from, target }) {
    const survivor = pieceOn(view, target);
    const fatal = isNextBiteLast(view, survivor);
    return {
      text: `${percent(BITE_CHANCE)} to ${fatal ? 'turn' : 'bite'} ${called(survivor)}.`,
      marks: [{ kind: 'attack', from, to: target }],
      ask: fatal && survivor.seat === seat ? 'always' : undefined,
    };
  },
  effect: (play, { from, target }) =>
    lunge(play, pieceOn(play.state, from), pieceOn(play.state, target), { free: false }),
});
