import { percent } from '../../engine/bots/statistics.js';
import { leastBy, range, sum } from '../../util/lists.js';
import { capitalised, counted } from '../../util/words.js';
import type { Position } from './events.js';
import { Flood } from './flood.js';
import { type Cell, OUTSIDE, RIM, roomOf } from './house.js';
import { called } from './names.js';
import { isOverrun, worldAt } from './world.js';

/** The chance that so many dice show `total` or more. */
function chanceOfAtLeast(total: number, dice: number): number {
  let waysByTotal = [1];
  for (let die = 0; die < dice; die++) {
    const before = waysByTotal;
    waysByTotal = range(before.length + 6).map((each) => sum(before.slice(Math.max(0, each - 6), each)));
  }
  return sum(waysByTotal.slice(total)) / 6 ** dice;
}

/** The Campbells' roll is the only chance in the game, so every seat is told the same. */
export function odds(position: Position): string[] {
  const world = worldAt(position);
  const { board, options } = world;
  const { dice, threshold } = options;
  // As if the outside were clear, since it has to be before anybody runs.
  const isOpen = (cell: Cell): boolean => roomOf(cell) === OUTSIDE || !isOverrun(world, roomOf(cell));
  const runs = board.all('campbell').flatMap((campbell) => {
    const ways = new Flood(board.walls, [campbell.cell], (cell) => board.isFree(cell) && isOpen(cell));
    const exit = ways.cells.find((cell) => RIM.has(cell));
    return exit === undefined ? [] : { campbell, steps: ways.stepsTo(exit) + 1 };
  });
  const best = leastBy(runs, ({ steps }) => steps);
  const rolls = [2, 3, 4, 5].map((each) => `${each * dice}+ in ${percent(chanceOfAtLeast(each * dice, dice))}`);
  const surplus = board.crowdIn(OUTSIDE) - threshold + 1;
  return [
    `The Campbells’ steps: ${rolls.join(', ')} of rolls.`,
    best
      ? `${capitalised(called(best.campbell))} needs ${counted(best.steps, 'step')} to escape: ` +
        `${percent(chanceOfAtLeast(best.steps, dice))} on one roll, ${percent(chanceOfAtLeast(best.steps, dice * 2))} on two.`
      : 'No Campbell has an open way to the rim.',
    ...(best && surplus > 0 ? [`First the outside must lose ${surplus} of its ${board.crowdIn(OUTSIDE)}.`] : []),
  ];
}
