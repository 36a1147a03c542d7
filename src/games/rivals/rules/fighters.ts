import { leastBy } from '../../../util/lists.js';
import { CARDS, type HandCard } from '../content/cards.js';
import { type Figure, figureOf } from '../events.js';
import { type Held, type Hero, type State, type Zombie } from '../state.js';
import { bonusOf, goodsOf, has, sourcesOf } from './carrying.js';
import { handOf } from './decks.js';
import { oneWoundKills, zombieFigure } from './harm.js';

const ZOMBIE_DICE = 1;

/** A second chance for the side that is beaten: it rolls again, or makes its foe. */
export interface Retry {
  readonly roller: 'self' | 'foe';
  readonly cause: string;
  /** The armed card that it spends. */
  readonly held?: Held;
}

/** All that one side brings to a fight. The dice and the odds both go by this. */
export interface Fighter {
  readonly figure: Figure;
  readonly dice: number;
  readonly winsTies: boolean;
  readonly killsOnSix: boolean;
  /** The armed card that is counted in `dice`. */
  readonly boost?: Held;
  readonly retries: readonly Retry[];
}

export type Fighters = readonly [Fighter, Fighter];

/** A side plays at most one card for dice and one for a re-roll in a fight. */
function withArmedCards(state: State, fighter: Fighter, hero: Hero, againstRival: boolean): Fighter {
  const holds = { next: true, carrier: goodsOf(hero).length > 0, dying: oneWoundKills(hero), rival: againstRival };
  const ready = handOf(state, fighter.figure.seat).flatMap((held): (HandCard & { held: Held })[] =>
    held.card && held.armed && holds[held.armed] ? [{ ...CARDS[held.card], held }] : [],
  );
  const boost = leastBy(
    ready.filter(({ dice }) => dice),
    ({ dice = 0 }) => -dice,
  );
  const trick = ready.find(({ foeRerolls }) => foeRerolls);
  return {
    ...fighter,
    dice: fighter.dice + (boost?.dice ?? 0),
    boost: boost?.held,
    retries: [...fighter.retries, ...(trick ? [{ roller: 'foe', cause: trick.name, held: trick.held } as const] : [])],
  };
}

function heroFighter(hero: Hero, penalty = 0): Fighter {
  return {
    figure: figureOf(hero),
    dice: Math.max(1, hero.fightDice + bonusOf(hero, 'dice') - penalty),
    winsTies: hero.winsTies || has(hero, 'winsTies'),
    killsOnSix: has(hero, 'killsOnSix'),
    retries: sourcesOf(hero, 'rerolls')
      .slice(0, 1)
      .map(({ name }) => ({ roller: 'self', cause: name })),
  };
}

/** The hero comes first. A zombie wins ties, unless the hero does. */
export function againstZombie(state: State, hero: Hero, zombie: Zombie): Fighters {
  const living = heroFighter(hero, hero.downAmong.includes(zombie.id) ? 1 : 0);
  const figure = zombieFigure(zombie);
  const dead = { figure, dice: ZOMBIE_DICE, winsTies: !living.winsTies, killsOnSix: false, retries: [] };
  return [withArmedCards(state, living, hero, false), withArmedCards(state, dead, hero, false)];
}

export function againstRival(state: State, attacker: Hero, defender: Hero): Fighters {
  const armed = (hero: Hero): Fighter => withArmedCards(state, heroFighter(hero), hero, true);
  return [armed(attacker), armed(defender)];
}
