import type { Cell } from '../../../engine/board/cells.js';
import { isWithin, SIDES, type Square } from '../../../engine/board/grid.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { choiceOf, isInContact, named, onlyZombies, otherUnit, ownUnit } from '../actors.js';
import { type Position, verb } from '../events.js';
import type { Unit } from '../state.js';
import { cellOf, fromCentre, squareOf, TABLE } from '../table/cells.js';
import { enemiesOf, figureOf, hasWarlord, isHorde, unitNamed } from '../table/units.js';
import { Scents } from './automaton.js';
import { roomAt, summonFirstZombie } from './spawn.js';

export function scentsAt(position: Position): Scents {
  return position.remember('scents', () => new Scents(position.view));
}

export function whySteered(position: Position, horde: Unit): string | undefined {
  if (isInContact(position, horde)) return `${named(horde)} is in a fight. Move it clear to disengage.`;
  return horde.did.prey || horde.did.held ? `${named(horde)} already has its orders.` : undefined;
}

export const hunt = verb<{ unit: string; target: string }>({
  name: 'hunt',
  summary: 'Choose what a horde goes for and charges when your turn ends',
  rule: 'Running the zombies',
  refuse: onlyZombies,
  args: {
    unit: ownUnit('Which horde?', whySteered),
    target: otherUnit(
      'Hunt what?',
      (position, horde) => {
        const inches = (unit: Unit): number => scentsAt(position).inches(horde, unit);
        return sortedBy(enemiesOf(position.view, horde), inches).map((unit) => {
          const leads = hasWarlord(position.view, unit);
          return choiceOf(position.view, unit, `${Math.ceil(inches(unit))}″ away${leads ? ', with a warlord' : ''}`);
        });
      },
      (position, horde, target) => {
        if (isHorde(target)) return 'Zombies do not hunt zombies.';
        if (target.aboard) return `${named(target)} is aboard ${target.aboard}: hunt that.`;
        return Number.isFinite(scentsAt(position).inches(horde, target))
          ? undefined
          : `No way leads to ${target.name}.`;
      },
    ),
  },
  effect(play, { unit, target }) {
    const { state } = play;
    const horde = unitNamed(state, unit);
    horde.did.prey = target;
    play.emit({ type: 'steered', unit: figureOf(state, horde), prey: figureOf(state, unitNamed(state, target)) });
  },
});

export const hold = verb<{ unit: string }>({
  name: 'hold',
  aside: true,
  summary: 'Keep a horde from going further or charging this turn',
  rule: 'Running the zombies',
  refuse: onlyZombies,
  args: { unit: ownUnit('Which horde waits?', whySteered) },
  effect(play, { unit }) {
    const { state } = play;
    const horde = unitNamed(state, unit);
    horde.did.held = true;
    play.emit({ type: 'steered', unit: figureOf(state, horde) });
  },
});

function entrances(position: Position): Cell[][] {
  return position.remember('entrances', () => SIDES.map((side) => roomAt(position.view, side)));
}

export const summon = verb<{ square: Square }>({
  name: 'summon',
  summary: 'Put the First Zombie down within 3″ of an edge, in your first turn',
  rule: 'Brutes and the First Zombie',
  refuse: (position) =>
    onlyZombies(position) ??
    (position.view.firstZombieToCome
      ? undefined
      : 'The First Zombie comes once, in round 1, with the option firstZombie.'),
  args: {
    square: {
      form: 'square',
      option: 'target',
      prompt: 'Where does it come in?',
      candidates: (position) =>
        SIDES.flatMap((side, index) => {
          const cell = leastBy(entrances(position)[index] ?? [], fromCentre);
          return cell === undefined ? [] : [{ value: squareOf(cell), label: `${capitalised(side)} edge` }];
        }),
      refuse: (position, { square }) =>
        isWithin(TABLE, square) && entrances(position).flat().includes(cellOf(square))
          ? undefined
          : `${square} is not a free square within 3″ of an edge.`,
    },
  },
  effect: (play, { square }) => summonFirstZombie(play, cellOf(square)),
});
