import type { Cell } from '../../../engine/board/cells.js';
import { isWithin, SIDES, type Side } from '../../../engine/board/grid.js';
import { chanceOfFace, chanceOfSuccesses, percent } from '../../../engine/chance/odds.js';
import { square } from '../../../engine/orders/arguments.js';
import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import { verb } from '../events.js';
import { barricadesLeft, newBarricade, sitesAt, sitesFor, troopsIn, whyCannotBuild } from '../rules/barricades.js';
import {
  type Box,
  cellAt,
  cellOf,
  cellsOf,
  distance,
  middleOf,
  squareOf,
  TABLE,
  xOf,
  yOf,
} from '../rules/board/cells.js';
import { boxesOf, figureOf, named } from '../rules/board/units.js';
import { setToWork } from '../rules/readiness.js';
import type { Unit } from '../state.js';
import { onlySurvivors, ownUnit } from './arguments.js';

/** Whether a site runs along one side of the models: beyond them all that way, and facing the middle of their front. */
function shields(site: Box, models: readonly Box[], side: Side): boolean {
  const isLevel = side === 'north' || side === 'south';
  const [along, away] = isLevel ? [xOf, yOf] : [yOf, xOf];
  const outwards = (cell: Cell): number => away(cell) * (side === 'north' || side === 'east' ? 1 : -1);
  const [wall, troops] = [cellsOf(site), models.flatMap(cellsOf)];
  const middle = Math.round(sum(troops.map(along)) / troops.length);
  return (
    isLevel === (site.rows === 1) &&
    outwards(middleOf(site)) > Math.max(...troops.map(outwards)) &&
    wall.some((cell) => along(cell) === middle)
  );
}

function spanText(site: Box): string {
  const squares = cellsOf(site).map(squareOf);
  return `${squares[0]} to ${squares.at(-1)}`;
}

export const barricade = verb({
  name: 'barricade',
  summary: 'Troops roll a die each in place of shooting, and each 6 puts up a barricade',
  rule: 'Barricades',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who builds?', whyCannotBuild))
  .optional(
    'near',
    square({
      prompt: 'Build where?',
      candidates(position, { unit }) {
        const sites = sitesAt(position, unit);
        const models = boxesOf(position.view, unit);
        const sides = new Map(SIDES.map((side) => [sites.find((site) => shields(site, models, side)), side]));
        return sortedBy(sites, (site) => (sides.has(site) ? 0 : 1)).map((site) => {
          const side = sides.get(site);
          return {
            value: squareOf(middleOf(site)),
            label: side && `${capitalised(side)} side`,
            detail: spanText(site),
          };
        });
      },
      refuse(position, near, { unit }) {
        const middles = sitesAt(position, unit).map(middleOf);
        if (!isWithin(TABLE, near)) return `${near} is off the table.`;
        if (middles.includes(cellOf(near))) return undefined;
        const nearest = must(leastBy(middles, (cell) => distance(cell, cellOf(near))));
        return `A barricade needs 5 free squares in a line, within 3″ of the unit. The nearest middle is ${squareOf(nearest)}.`;
      },
    }),
  )
  .does({
    preview(position, { unit, near }) {
      const dice = troopsIn(position.view, unit).length;
      const site = must(sitesAt(position, unit).find((each) => !near || middleOf(each) === cellOf(near)));
      return {
        text: `${named(unit)}, with ${counted(dice, 'die', 'dice')}: ${percent(chanceOfSuccesses(1, dice, chanceOfFace(6)))} for at least one barricade, the first on ${spanText(site)}. No noise.`,
        marks: [{ kind: 'area', squares: cellsOf(site).map(squareOf), colour: 'yellow' }],
        ask: 'panel',
      };
    },
    effect(play, { unit, near }, seat) {
      const { state, dice } = play;
      const rolled = dice.d6s(troopsIn(state, unit).length);
      const count = Math.min(rolled.filter((face) => face === 6).length, barricadesLeft(state, seat));
      const built: Unit[] = [];
      while (built.length < count) {
        const sites = sitesFor(state, unit);
        const site = near && built.length === 0 ? sites.find((each) => middleOf(each) === cellOf(near)) : sites[0];
        if (!site) break;
        const wall = newBarricade(state, cellAt(site.x, site.y), site.rows > 1, seat);
        built.push(wall);
        state.units.push(wall);
      }
      setToWork(state, unit, troopsIn(state, unit));
      play.emit({
        type: 'built',
        unit: figureOf(state, unit),
        dice: rolled,
        barricades: built.map((wall) => figureOf(state, wall)),
      });
    },
  });
