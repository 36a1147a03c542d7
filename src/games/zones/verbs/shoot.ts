import { type Square, straightSteps } from '../../../engine/board/grid.js';
import { square } from '../../../engine/orders/arguments.js';
import type { Choice } from '../../../engine/verb.js';
import { sortedBy } from '../../../util/lists.js';
import type { Card } from '../content/cards.js';
import { describeMob } from '../content/zombies.js';
import { chancesInBrief, describeBlaze, previewAttack } from '../present/odds.js';
import { whyCannotPay } from '../rules/actions.js';
import { mobAt, survivorsAt } from '../rules/board.js';
import { attackOf, fight, rangeOf, zonesInRange } from '../rules/combat.js';
import { inSightOf, whyNoZone } from '../rules/map.js';
import type { State, Survivor } from '../state.js';
import { aimedKind, ownSurvivor, verb, weaponFor } from './arguments.js';

function targetChoices(view: State, survivor: Survivor, weapon: Card): Choice[] {
  const burns = weapon === 'molotov' && view.mission.goal?.spawns ? view.spawns : [];
  const targets = inSightOf(view.map, survivor.at).filter((zone) => view.zombies[zone] ?? burns.includes(zone));
  return sortedBy(targets, (zone) => survivorsAt(view, zone).length).map((value) => ({
    value,
    detail:
      weapon === 'molotov'
        ? describeBlaze(view, value)
        : `${describeMob(mobAt(view, value))}; ${weapon}: ${chancesInBrief(attackOf(view, survivor, weapon, value))}`,
  }));
}

function whyOutOfRange(view: State, survivor: Survivor, weapon: Card, zone: Square): string | undefined {
  if (zonesInRange(view, survivor, weapon).includes(zone)) return undefined;
  if (!inSightOf(view.map, survivor.at).includes(zone)) {
    return whyNoZone(view.map, zone) ?? `${survivor.name} cannot see ${zone} from ${survivor.at}.`;
  }
  const reach = rangeOf(view, survivor, weapon).join(' to ');
  return `${zone} is at range ${straightSteps(survivor.at, zone)}, and the ${weapon} reaches ${reach}.`;
}

export const shoot = verb({
  name: 'shoot',
  summary: 'Fire at a zone in sight and in range; friends there are hit first',
  rule: 'Shooting',
})
  .arg(
    'name',
    ownSurvivor('Who shoots?', (_, survivor) => whyCannotPay(survivor, 1, 'shot')),
  )
  .arg('weapon', weaponFor('shoot'))
  .arg(
    'zone',
    square({
      prompt: 'At which zone?',
      candidates: ({ view }, { name: survivor, weapon }) => targetChoices(view, survivor, weapon),
      refuse: ({ view }, zone, { name: survivor, weapon }) => whyOutOfRange(view, survivor, weapon, zone),
    }),
  )
  .list('kinds', aimedKind, { optional: true })
  .does({
    preview: ({ view }, { name: survivor, weapon, zone, kinds }) => previewAttack(view, survivor, weapon, zone, kinds),
    effect: (play, { name: survivor, weapon, zone, kinds }) => fight(play, survivor, weapon, zone, kinds),
  });
