import { END, type Order } from '../../../engine/verb.js';
import { sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { OUTSIDE } from '../rules/house.js';
import { isOverrun, worldAt } from '../rules/world.js';

export function reasonFor(position: Position, orders: readonly Order[]): string {
  const world = worldAt(position);
  const { threshold } = world.options;
  const using = (...verbs: string[]): Order[] => orders.filter(({ verb }) => verbs.includes(verb));
  if (using(END).length === orders.length) return 'No order is left that would gain anything.';
  if (using('escape', 'march').length > 0)
    return 'The rim is within reach this turn, and getting off the board is your goal.';

  if (world.turn === 'zombies') {
    if (!world.board.has('campbell'))
      return 'With no Campbell left, a pack must reach the rim before the madmen reach it.';
    return using('horde').length > 0
      ? `A room kills once it holds ${threshold}, so the zombies gather where the living are.`
      : `A room kills once it holds ${threshold}, but one blast takes all that touch, so these close in or spread out.`;
  }
  if (world.turn === 'madmen') {
    const victims = sum(using('kill').map(({ words }) => words.length - 1));
    return victims > 0
      ? `These chains take ${counted(victims, 'victim')}, and a pack can be killed only once its room is clear.`
      : 'No chain is worth making, so the madmen line up for one next turn.';
  }
  const shots = using('shoot', 'window').length;
  const goal = isOverrun(world, OUTSIDE)
    ? `the outside must be thinned to under ${threshold} from the windows before anyone can leave`
    : 'the outside is open, so the steps go towards getting clear';
  return `${shots > 0 ? `${counted(shots, 'shot is', 'shots are')} worth the walk` : 'No shot is worth the walk'}, and ${goal}.`;
}
