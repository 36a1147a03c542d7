import { type Square, straightSteps } from '../../../engine/board/grid.js';
import { range, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { CARDS, type Card } from '../content/cards.js';
import { type Kind, kindsIn, type Mob, mobOf, sizeOf, ZOMBIES } from '../content/zombies.js';
import type { Play } from '../events.js';
import type { State, Survivor } from '../state.js';
import { gainExperience, knows } from './actions.js';
import { mobAt, namesOf, removeZombies, survivorsAt } from './board.js';
import { carried, copiesOf } from './inventory.js';
import { inSightOf } from './map.js';
import { hitsToKill } from './wounds.js';

export const MOST_DANGEROUS: readonly Kind[] = ['abomination', 'fat', 'runner', 'walker'];
const RANKS: readonly Kind[] = ['walker', 'fat', 'abomination', 'runner'];

/** One action's worth of a weapon or a car, against one zone. */
export interface Attack {
  readonly dice: number;
  readonly precision: number;
  readonly damage: number;
  readonly mob: Mob;
  /** Those who take the first hits. */
  readonly friends: readonly Survivor[];
  /** The kinds that the player named. Without it, hits fall in the ranged order. */
  readonly aim?: readonly Kind[];
}

interface Toll {
  readonly killed: Mob;
  /** Hits that fell on friends. */
  readonly friendly: number;
}

export function rangeOf(survivor: Survivor, card: Card): readonly [number, number] {
  const { range: reach } = must(CARDS[card].weapon);
  return reach ? [reach[0], reach[1] + Number(knows(survivor, 'farsight'))] : [0, 0];
}

export function zonesInRange(state: State, survivor: Survivor, card: Card): Square[] {
  const [least, most] = rangeOf(survivor, card);
  return inSightOf(state.map, survivor.at).filter((zone) => {
    const distance = straightSteps(survivor.at, zone);
    return distance >= least && distance <= most;
  });
}

export function picksTargets(survivor: Survivor, card: Card): boolean {
  const { range: reach, dice, picksTargets: scoped = false } = must(CARDS[card].weapon);
  return dice > 0 && (!reach || scoped || knows(survivor, 'deadeye'));
}

export function attackOf(
  state: State,
  survivor: Survivor,
  card: Card,
  zone: Square,
  aim: readonly Kind[] = [],
): Attack {
  const { range: ranged, dice, precision, damage, double } = must(CARDS[card].weapon);
  const twice = double && (state.options.doubles === 'single' || copiesOf(survivor.hands, card) === 2);
  const extra = ranged
    ? Number(knows(survivor, 'barrage')) + Number(carried(survivor).includes('ammo'))
    : Number(knows(survivor, 'frenzy'));
  const picks = picksTargets(survivor, card);
  return {
    dice: dice * (twice ? 2 : 1) + extra,
    precision: precision - Number(knows(survivor, ranged ? 'marksman' : 'duellist')),
    damage: damage + Number(!ranged && knows(survivor, 'strong')),
    mob: mobAt(state, zone),
    friends: picks ? [] : survivorsAt(state, zone).filter(({ name }) => name !== survivor.name),
    aim: picks ? aim : undefined,
  };
}

export function tollOf({ damage, mob, friends, aim }: Attack, hits: number): Toll {
  const friendly = Math.min(hits, hitsToKill(friends, damage));
  const dies = (kind: Kind): boolean => ZOMBIES[kind].toughness <= damage;
  const killed: Mob = {};
  for (const index of range(hits - friendly)) {
    const named = aim?.slice(Math.min(index, aim.length - 1)).slice(0, 1);
    const order = named ? [...named, ...MOST_DANGEROUS.filter(dies)] : RANKS;
    const target = order.find((kind) => (mob[kind] ?? 0) > (killed[kind] ?? 0));
    if (target && dies(target)) killed[target] = (killed[target] ?? 0) + 1;
  }
  return { killed: mobOf((kind) => killed[kind]), friendly };
}

/** The chance of each toll. */
function chancesOf(attack: Attack): (Toll & { chance: number })[] {
  const each = (7 - attack.precision) / 6;
  const byHits = range(attack.dice).reduce(
    (before) => [...before, 0].map((chance, hits) => chance * (1 - each) + (before[hits - 1] ?? 0) * each),
    [1],
  );
  return byHits.map((chance, hits) => ({ ...tollOf(attack, hits), chance }));
}

interface Prospect {
  /** The chance of killing at least one zombie. */
  readonly kill: number;
  readonly meanKills: number;
  readonly friendlyFire: number;
  /** The chance of killing every friend there. */
  readonly friendsDie: number;
}

export function prospectOf(attack: Attack): Prospect {
  const chances = chancesOf(attack);
  const mean = (of: (toll: Toll) => number | boolean): number =>
    sum(chances.map((toll) => toll.chance * Number(of(toll))));
  return {
    kill: mean(({ killed }) => sizeOf(killed) > 0),
    meanKills: mean(({ killed }) => sizeOf(killed)),
    friendlyFire: mean(({ friendly }) => friendly > 0),
    friendsDie: mean(({ friendly }) => friendly > 0 && friendly === hitsToKill(attack.friends, attack.damage)),
  };
}

/** Removes the dead zombies and pays for them. The friends' wounds go on the agenda. */
export function exact(
  play: Play,
  attacker: Survivor,
  zone: Square,
  { friends, damage }: Pick<Attack, 'friends' | 'damage'>,
  { killed, friendly }: Toll,
): void {
  removeZombies(play.state, zone, killed);
  gainExperience(play, attacker, sum(kindsIn(killed).map((kind) => (killed[kind] ?? 0) * ZOMBIES[kind].xp)));
  if (friendly > 0) play.state.agenda.push({ do: 'hits', among: namesOf(friends), hits: friendly, damage });
}
