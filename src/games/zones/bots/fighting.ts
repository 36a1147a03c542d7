import type { Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import { percent } from '../../../engine/chance/odds.js';
import type { Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import { type Card, isWeapon } from '../content/cards.js';
import { type Kind, kindsIn, speedOf, zombieOf } from '../content/zombies.js';
import { whyCannotPay } from '../rules/actions.js';
import { mobAt, survivorsAt, zombiesAt } from '../rules/board.js';
import { attackKindOf, attackOf, oddsOf, targetsOf, zonesInRange } from '../rules/combat.js';
import { carried } from '../rules/inventory.js';
import { waysOn } from '../rules/map.js';
import type { State, Survivor } from '../state.js';
import { equipping } from './equipment.js';
import type { Errand } from './errands.js';

/** The fewest zombies that make a crowd. */
const WORTH_A_MOLOTOV = 6;
/** The toughness that few weapons can match. */
const HUGE = 3;

interface Blow extends Shortcut {
  readonly zone: Square;
  readonly meanKills: number;
}

/** The wounds that would be dealt on a zone in the coming zombies' phase. */
export function threatTo(state: State, zone: Square): number {
  const ways = waysOn(state.map, zone);
  let wounds = 0;
  for (const [from, mob] of Object.entries(state.zombies)) {
    const steps = stepsTo(ways, from);
    for (const kind in mob) wounds += (mob[kind] ?? 0) * Math.max(0, zombieOf(state.mission, kind).actions - steps);
  }
  return wounds;
}

/** Whether a zone holds a zombie that can step and then attack. */
export function holdsFastOnes(state: State, zone: Square): boolean {
  return speedOf(state.mission, mobAt(state, zone)) > 1;
}

/** The attack that kills most and endangers no friend, preferring the zombies that threaten. */
export function bestBlow(state: State, survivor: Survivor): Blow | undefined {
  const { name } = survivor;
  const blows = targetsOf(state, survivor).flatMap(({ card, zone }): Blow[] => {
    const ranged = attackKindOf(state, card) === 'shot';
    if (card === 'molotov' || whyCannotPay(survivor, 1, attackKindOf(state, card))) return [];
    const attack = attackOf(state, survivor, card, zone);
    const { kill, meanKills } = oddsOf(attack);
    if (kill === 0 || attack.friends.length > 0) return [];
    return [
      {
        zone,
        meanKills,
        sure: true,
        label: `${name}: ${card}${ranged ? ` ${zone}` : ''} ${percent(kill)}`,
        orders: [ranged ? order('shoot', name, card, zone) : order('melee', name, card)],
      },
    ];
  });
  const urgency = (zone: Square): number =>
    zone === survivor.at ? 8 : survivorsAt(state, zone).length > 0 || holdsFastOnes(state, zone) ? 3 : 1;
  return leastBy(blows, ({ zone, meanKills }) => -meanKills * urgency(zone));
}

/** The zombies that a survivor standing on a zone could expect to kill there with each action. */
export function killRate(state: State, survivor: Survivor, zone: Square, cards: readonly Card[]): number {
  const there = { ...survivor, at: zone };
  const rates = cards
    .filter((card) => isWeapon(card) && card !== 'molotov' && zonesInRange(state, there, card).includes(zone))
    .map((card) => attackOf(state, there, card, zone))
    .map((attack) => (attack.friends.length > 0 ? 0 : oddsOf(attack).meanKills));
  return Math.max(0, ...rates);
}

/** Throws a molotov: at a spawn zone if the errand is to burn one, and otherwise at a huge zombie or a crowd. */
export function bombing(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  if (!carried(survivor).includes('molotov') || whyCannotPay(survivor)) return undefined;
  const target = zonesInRange(state, survivor, 'molotov').find((zone) => {
    if (survivorsAt(state, zone).length > 0) return false;
    if (errand?.deed === 'burn') return state.spawns.includes(zone);
    const isHuge = (kind: Kind): boolean => zombieOf(state.mission, kind).toughness >= HUGE;
    return kindsIn(mobAt(state, zone)).some(isHuge) || zombiesAt(state, zone) >= WORTH_A_MOLOTOV;
  });
  if (!target) return undefined;
  const { name, hands } = survivor;
  if (!hands.includes('molotov')) return equipping(survivor, 'molotov');
  return { label: `${name}: molotov ${target}`, orders: [order('shoot', name, 'molotov', target)] };
}
