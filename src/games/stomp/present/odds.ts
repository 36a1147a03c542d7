import { Dice } from '../../../engine/chance/dice.js';
import { chanceOfSuccesses, percent } from '../../../engine/chance/odds.js';
import { counted } from '../../../util/words.js';
import type { Event, Position } from '../events.js';
import { BITE_CHANCE, DODGE } from '../rules/bites.js';
import { allOfKind, called } from '../rules/board.js';
import { hunt } from '../rules/chase.js';
import { type Piece, POINTS, type State } from '../state.js';

/** Sends some seats' zombies after a survivor who dodges everything: now if it is their turn, or else in their next. */
function lungesAt(view: State, { at }: Piece, seats: readonly string[]): number {
  const state = structuredClone(view);
  const zombies = allOfKind(state, 'zombie').filter(({ seat }) => seats.includes(seat));
  for (const zombie of zombies) if (zombie.seat !== state.turn) zombie.points = POINTS;
  let lunges = 0;
  const emit = ({ type }: Event): void => {
    if (type === 'bite') lunges++;
  };
  hunt({ state, dice: new Dice(() => DODGE), emit }, zombies, at);
  return lunges;
}

export function odds({ view, seat }: Position): string[] {
  const survivors = allOfKind(view, 'survivor');
  const hunts = allOfKind(view, 'zombie').some((zombie) => zombie.seat === seat);
  const lines = survivors.map((survivor) => {
    const areOwn = hunts && survivor.seat !== seat;
    const lunges = lungesAt(view, survivor, areOwn ? [seat] : view.seats.filter((other) => other !== survivor.seat));
    if (lunges === 0) return `${called(survivor)} is out of reach of ${areOwn ? 'your' : 'the'} zombies.`;
    const turned = chanceOfSuccesses(view.options.bites - survivor.bites, lunges, BITE_CHANCE);
    return (
      `If all ${areOwn ? 'your' : 'the'} zombies go for ${called(survivor)}: ${counted(lunges, 'try', 'tries')}, ` +
      `${percent(chanceOfSuccesses(1, lunges, BITE_CHANCE))} to bite, ${percent(turned)} to turn.`
    );
  });
  return [`A survivor dodges a bite on ${DODGE} or more: ${percent(1 - BITE_CHANCE)}.`, ...lines];
}
