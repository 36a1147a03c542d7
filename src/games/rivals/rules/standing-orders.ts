import { directionBetween } from '../../../engine/board/grid.js';
import type { StandingOrder } from '../../../engine/game.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Play } from '../events.js';
import { view } from '../secrets.js';
import type { Hero, State } from '../state.js';
import { actorOf, hasZombies, zombiesAt } from './board.js';
import { goodsOf } from './carrying.js';
import { fightChances } from './fight-chances.js';
import { againstRival, againstZombie } from './fighters.js';
import { woundsToKill } from './harm.js';
import { clashOf, openPushes, type Push } from './pushes.js';
import type { OddZombies } from './shares.js';

export const STANDING_ORDERS: readonly StandingOrder[] = [
  {
    key: 'defend',
    question: 'When two of your heroes are attacked, who fights?',
    answers: [
      { value: 'both', label: 'Both' },
      { value: 'best', label: 'Only the better fighter' },
    ],
  },
  {
    key: 'push',
    question: 'Where do you push a beaten attacker?',
    answers: [
      { value: 'zombies', label: 'Onto zombies, or else back' },
      { value: 'back', label: 'Back the way they came' },
      { value: 'far', label: 'As far as they will go' },
    ],
  },
  {
    key: 'odd',
    question: 'When zombies cannot be shared evenly, who fights the odd one?',
    answers: [
      { value: 'healthiest', label: 'The healthiest' },
      { value: 'best', label: 'The better fighter' },
      { value: 'unladen', label: 'Whoever carries fewest goods' },
    ],
  },
];

/** Who fights, by a seat's standing order. The better fighter is judged without cards, so the choice gives none away. */
export function standingDefenders(play: Play, seat: string, defenders: readonly Hero[]): readonly Hero[] {
  if (play.standing(seat, 'defend') === 'both') return defenders;
  const known = view(play.state, null);
  return [must(leastBy(defenders, (hero) => -fightChances(againstRival(known, actorOf(known), hero)).loss))];
}

/** The push that a seat's standing order asks for. An answer that cannot be met gives way to the next one. */
export function standingPush(play: Play, seat: string): Push {
  const { state } = play;
  const answer = play.standing(seat, 'push');
  const pushes = openPushes(state);
  const ontoZombies = leastBy(
    pushes.filter(({ to }) => hasZombies(state, to)),
    ({ to }) => -zombiesAt(state, to).length,
  );
  const back = directionBetween(actorOf(state).at, clashOf(state).from);
  return must(
    (answer === 'zombies' ? ontoZombies : undefined) ??
      (answer === 'far' ? undefined : pushes.find(({ direction }) => direction === back)) ??
      leastBy(pushes, ({ way }) => -way.length),
  );
}

/** The heroes whom an answer picks for odd zombies. Of two that it ranks alike, it picks the healthier. */
export function firstForOdd(state: State, { heroes, zombies }: OddZombies, answer = 'healthiest'): Hero[] {
  const rank = (hero: Hero): number => {
    if (answer === 'best') return fightChances(againstZombie(view(state, null), hero, must(zombies[0]))).loss;
    return answer === 'unladen' ? goodsOf(hero).length : 0;
  };
  const healthiestFirst = sortedBy(heroes, (hero) => -woundsToKill(hero));
  return sortedBy(healthiestFirst, rank).slice(0, zombies.length);
}
