import type { Choice } from '../../../engine/verb.js';
import { sortedBy } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { enemiesOf, figureOf, hasWarlord, isHorde, named } from '../rules/board/units.js';
import { whyNotSteerable } from '../rules/readiness.js';
import { waysToPreyAt } from '../rules/zombies/automaton.js';
import type { Unit } from '../state.js';
import { choiceOf, onlyZombies, otherUnit, ownUnit } from './arguments.js';

function preyChoices(position: Position, horde: Unit): Choice[] {
  const inches = (unit: Unit): number => waysToPreyAt(position).inches(horde, unit);
  return sortedBy(enemiesOf(position.view, horde), inches).map((unit) => {
    const leads = hasWarlord(position.view, unit);
    return choiceOf(position.view, unit, `${Math.ceil(inches(unit))}″ to contact${leads ? ', with a warlord' : ''}`);
  });
}

function whyNotPrey(position: Position, horde: Unit, target: Unit): string | undefined {
  if (isHorde(target)) return 'Zombies do not hunt zombies.';
  if (target.aboard) return `${named(target)} is aboard ${target.aboard}: hunt that.`;
  return waysToPreyAt(position).leadsTo(horde, target) ? undefined : `No way leads to ${target.name}.`;
}

export const hunt = verb({
  name: 'hunt',
  summary: 'Choose what a horde goes for and charges when your turn ends',
  rule: 'Running the zombies',
  refuse: onlyZombies,
})
  .arg('unit', ownUnit('Which horde?', whyNotSteerable))
  .arg('target', otherUnit('Hunt what?', preyChoices, whyNotPrey))
  .does({
    effect(play, { unit: horde, target }) {
      const { state } = play;
      horde.did.prey = target.name;
      play.emit({ type: 'steered', unit: figureOf(state, horde), prey: figureOf(state, target) });
    },
  });
