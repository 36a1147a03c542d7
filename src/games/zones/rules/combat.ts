import { type Square, straightSteps } from '../../../engine/board/grid.js';
import { chanceOfFace, chancesOfSuccesses } from '../../../engine/chance/odds.js';
import { range, sum, unique, without } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { type Card, isWeapon, weaponOf } from '../content/cards.js';
import type { ActionKind, AttackBonus } from '../content/skills.js';
import {
  type Bestiary,
  bestiaryOf,
  type Kind,
  type Mob,
  recounted,
  sizeOf,
  type Zombie,
  zombieOf,
} from '../content/zombies.js';
import { figureOf, type Play } from '../events.js';
import type { State, Survivor } from '../state.js';
import { makeNoise, pay } from './actions.js';
import { mobAt, namesOf, removeZombies, survivorsAt } from './board.js';
import { gainExperience } from './experience.js';
import { carried, copiesOf, toDiscards } from './inventory.js';
import { inSightOf } from './map.js';
import { hasSkillThat, skillBonus } from './skills.js';
import { hitsToKill, kill } from './wounds.js';

/** What a weapon or a car does to one zone for one action. */
export interface Attack {
  readonly dice: number;
  readonly precision: number;
  readonly damage: number;
  readonly mob: Mob;
  readonly bestiary: Bestiary;
  /** Those who take the first hits. */
  readonly friends: readonly Survivor[];
  /** The kinds that the player named. Absent if the attack cannot be aimed. */
  readonly aim?: readonly Kind[];
}

interface Casualties {
  readonly killed: Mob;
  /** Hits that fell on friends. */
  readonly friendly: number;
}

export function attackKindOf({ mission }: State, card: Card): ActionKind {
  return weaponOf(mission, card)?.range ? 'shot' : 'melee';
}

export function rangeOf({ mission }: State, survivor: Survivor, card: Card): readonly [number, number] {
  const { range: reach } = must(weaponOf(mission, card));
  return reach ? [reach[0], reach[1] + skillBonus(survivor, (skill) => skill.extraRange)] : [0, 0];
}

export function zonesInRange(state: State, survivor: Survivor, card: Card): Square[] {
  const [least, most] = rangeOf(state, survivor, card);
  return inSightOf(state.map, survivor.at).filter((zone) => {
    const distance = straightSteps(survivor.at, zone);
    return distance >= least && distance <= most;
  });
}

export function picksTargets({ mission }: State, survivor: Survivor, card: Card): boolean {
  const { range: reach, dice, picksTargets: scoped = false } = must(weaponOf(mission, card));
  return dice > 0 && (!reach || scoped || hasSkillThat(survivor, (skill) => skill.picksTargets));
}

/** Each weapon in hand, against each zone with zombies that it reaches. */
export function targetsOf(view: State, survivor: Survivor): { card: Card; zone: Square }[] {
  return unique(survivor.hands.filter(isWeapon)).flatMap((card) =>
    zonesInRange(view, survivor, card)
      .filter((zone) => view.zombies[zone])
      .map((zone) => ({ card, zone })),
  );
}

export function attackOf(
  state: State,
  survivor: Survivor,
  card: Card,
  zone: Square,
  aim: readonly Kind[] = [],
): Attack {
  const { range: ranged, dice, precision, damage, double } = must(weaponOf(state.mission, card));
  const isPair = state.options.doubles === 'pair';
  const weapons = double && isPair ? copiesOf(survivor.hands, card) || 1 : 1;
  const ownDice = double && !isPair ? 2 * dice : dice;
  const bonus = (key: keyof AttackBonus): number =>
    skillBonus(survivor, (skill) => (ranged ? skill.ranged : skill.melee)?.[key]);
  const ammo = ranged && carried(survivor).includes('ammo') ? 1 : 0;
  const picks = picksTargets(state, survivor, card);
  return {
    dice: weapons * (ownDice + bonus('dice') + ammo),
    precision: precision - bonus('accuracy'),
    damage: damage + bonus('damage'),
    mob: mobAt(state, zone),
    bestiary: bestiaryOf(state.mission),
    friends: picks ? [] : survivorsAt(state, zone).filter(({ name }) => name !== survivor.name),
    aim: picks ? aim : undefined,
  };
}

export function casualtiesOf({ damage, mob, bestiary, friends, aim }: Attack, hits: number): Casualties {
  const friendly = Math.min(hits, hitsToKill(friends, damage));
  const dies = ({ toughness }: Zombie): boolean => toughness <= damage;
  const killed: Mob = {};
  const isLeft = ({ kind }: Zombie): boolean => (mob[kind] ?? 0) > (killed[kind] ?? 0);
  for (const index of range(hits - friendly)) {
    // The last kind named takes all further hits, and when none of it is left the most dangerous do.
    const named = bestiary.all.find(({ kind }) => kind === (aim?.[index] ?? aim?.at(-1)));
    const order = aim ? [...(named ? [named] : []), ...bestiary.byDanger.filter(dies)] : bestiary.byRank;
    const target = order.find(isLeft);
    if (target && dies(target)) killed[target.kind] = (killed[target.kind] ?? 0) + 1;
  }
  return { killed, friendly };
}

interface AttackOdds {
  /** The chance of killing at least one zombie. */
  readonly kill: number;
  readonly meanKills: number;
  readonly friendlyFire: number;
  /** The chance of killing every friend there. */
  readonly friendsDie: number;
}

export function oddsOf(attack: Attack): AttackOdds {
  const outcomes = chancesOfSuccesses(attack.dice, chanceOfFace(attack.precision)).map((chance, hits) => ({
    chance,
    casualties: casualtiesOf(attack, hits),
  }));
  const mean = (of: (casualties: Casualties) => number | boolean): number =>
    sum(outcomes.map(({ chance, casualties }) => chance * Number(of(casualties))));
  return {
    kill: mean(({ killed }) => sizeOf(killed) > 0),
    meanKills: mean(({ killed }) => sizeOf(killed)),
    friendlyFire: mean(({ friendly }) => friendly > 0),
    friendsDie: mean(({ friendly }) => friendly > 0 && friendly === hitsToKill(attack.friends, attack.damage)),
  };
}

/** Removes the dead zombies, and gives the attacker their experience. The friends' wounds go on the agenda. */
export function inflict(
  play: Play,
  attacker: Survivor,
  zone: Square,
  { friends, damage }: Pick<Attack, 'friends' | 'damage'>,
  { killed, friendly }: Casualties,
): void {
  const { state } = play;
  removeZombies(state, zone, killed);
  state.kills += sizeOf(killed);
  gainExperience(play, attacker, sizeOf(recounted(killed, (count, kind) => count * zombieOf(state.mission, kind).xp)));
  if (friendly > 0) state.agenda.push({ do: 'hits', among: namesOf(friends), hits: friendly, damage, friendly: true });
}

export function rollAttack(play: Play, attack: Attack): { faces: number[]; hits: number; casualties: Casualties } {
  const faces = play.dice.d6s(attack.dice);
  const hits = faces.filter((face) => face >= attack.precision).length;
  return { faces, hits, casualties: casualtiesOf(attack, hits) };
}

/** Kills everything in the zone, with no roll. */
function burn(play: Play, thrower: Survivor, zone: Square): void {
  const { state } = play;
  thrower.hands = without(thrower.hands, ['molotov']);
  toDiscards(state, ['molotov']);
  const casualties = { killed: mobAt(state, zone), friendly: 0 };
  play.emit({
    type: 'fought',
    who: figureOf(thrower),
    weapon: 'molotov',
    ranged: true,
    target: zone,
    faces: [],
    hits: 0,
    ...casualties,
  });
  inflict(play, thrower, zone, { friends: [], damage: 0 }, casualties);
  for (const survivor of survivorsAt(state, zone)) kill(play, survivor, { friendly: true });
  if (!state.mission.goal?.spawns || !state.spawns.includes(zone)) return;
  state.spawns = state.spawns.filter((spawn) => spawn !== zone);
  play.emit({ type: 'spawn-destroyed', at: zone });
}

/** Pays for an attack with a weapon in hand, and carries it out. */
export function fight(play: Play, survivor: Survivor, weapon: Card, target: Square, aim: readonly Kind[]): void {
  const { state } = play;
  pay(play, survivor, 1, attackKindOf(state, weapon));
  if (weapon === 'molotov') {
    burn(play, survivor, target);
    return;
  }
  const attack = attackOf(state, survivor, weapon, target, aim);
  const { faces, hits, casualties } = rollAttack(play, attack);
  const { noisy, range: reach } = must(weaponOf(state.mission, weapon));
  if (noisy) makeNoise(state, survivor, `the ${weapon}`);
  play.emit({ type: 'fought', who: figureOf(survivor), weapon, ranged: !!reach, target, faces, hits, ...casualties });
  inflict(play, survivor, target, attack, casualties);
}
