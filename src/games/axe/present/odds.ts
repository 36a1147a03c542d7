import type { Cell } from '../../../engine/board/cells.js';
import { chanceOfTotal, percent } from '../../../engine/chance/odds.js';
import { leastBy } from '../../../util/lists.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { OUTSIDE, RIM, roomOf } from '../rules/house.js';
import { called } from '../rules/names.js';
import { isOverrun, worldAt } from '../rules/world.js';

/** The Campbells' roll is the only chance in the game, so every seat is told the same. */
export function odds(position: Position): string[] {
  const world = worldAt(position);
  const { board, options } = world;
  const { dice, threshold } = options;
  // As if the outside were clear, since it has to be before anybody runs.
  const isOpen = (cell: Cell): boolean => roomOf(cell) === OUTSIDE || !isOverrun(world, roomOf(cell));
  const runs = board.all('campbell').flatMap((campbell) => {
    const ways = board.walls.flood([campbell.cell], (cell) => board.isFree(cell) && isOpen(cell));
    const exit = ways.cells.find((cell) => RIM.has(cell));
    return exit === undefined ? [] : { campbell, steps: ways.stepsTo(exit) + 1 };
  });
  const best = leastBy(runs, ({ steps }) => steps);
  const rolls = [2, 3, 4, 5].map((each) => `${each * dice}+ in ${percent(chanceOfTotal(each * dice, dice))}`);
  const surplus = board.crowdIn(OUTSIDE) - threshold + 1;
  return [
    `The Campbells’ steps: ${rolls.join(', ')} of rolls.`,
    best
      ? `${capitalised(called(best.campbell))} needs ${counted(best.steps, 'step')} to escape: ` +
        `${percent(chanceOfTotal(best.steps, dice))} on one roll, ${percent(chanceOfTotal(best.steps, dice * 2))} on two.`
      : 'No Campbell has an open way to the rim.',
    ...(best && surplus > 0 ? [`First the outside must lose ${surplus} of its ${board.crowdIn(OUTSIDE)}.`] : []),
  ];
}
