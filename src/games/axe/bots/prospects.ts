import { sum } from '../../../util/lists.js';
import { OUTCOMES } from '../rules/endings.js';
import { OUTSIDE, roomOf } from '../rules/house.js';
import type { World } from '../rules/world.js';
import type { Team } from '../state.js';

/** A rough count of the rounds that each side needs, were nobody to hinder it. */
function roundsToWin(world: World): Record<Team, number> {
  const { board, options, allied, escaped } = world;
  const toRim = board.walls.floodFrom('rim');
  const [packs, family, madmen] = [board.all('pack'), board.all('campbell'), board.all('madman')];
  const zombies = board.all('zombie').length;
  const nearest = (pieces: typeof packs): number => Math.min(...pieces.map(({ cell }) => toRim.stepsTo(cell)));
  const guards = sum(packs.map(({ cell }) => board.zombiesIn(roomOf(cell))));

  const jailers = Math.max(0, board.crowdIn(OUTSIDE) - options.threshold + 1);
  const shots = Math.min(family.length, options.shots);
  const getaway = escaped > 0 ? 0 : jailers / (0.8 * shots) + nearest(family) / (3.5 * options.dice);
  const pressure = 0.5 + packs.length / 4 + zombies / 40;
  if (options.victims > 0) {
    const wanted = (side: keyof World['victims']): number => options.victims - world.victims[side];
    const packsToKill = Math.max(0, packs.length - options.bloodlust);
    return {
      zombies: (8 * wanted('zombies')) / pressure,
      campbells: family.length === 0 ? Infinity : getaway,
      madmen: allied ? Infinity : (8 * (packsToKill + wanted('madmen'))) / madmen.length,
    };
  }
  const clearing = (3 * packs.length + zombies / 3 + guards / 3) / (0.5 * family.length + madmen.length);
  const hunt = (3 * packs.length + guards / 2 + 4 * family.length) / madmen.length;
  const siege = (8 * family.length + 4 * madmen.length) / pressure;
  return {
    zombies: escaped > 0 || packs.length + family.length === 0 ? Infinity : siege + Math.min(25, nearest(packs)) / 3,
    campbells: escaped + family.length === 0 ? Infinity : getaway + (allied ? 2 * clearing : 0),
    madmen: allied ? Infinity : 2 * hunt,
  };
}

/** From 0 to 1, how likely the seat looks to win. A quicker win is a little better, and a draw better than defeat. */
export function prospectsOf(world: World, seat: Team): number {
  if (world.ending) {
    const { winners } = OUTCOMES[world.ending];
    const delay = world.round / 1000;
    return winners.includes(seat) ? 1.2 - delay : delay + (winners.length === 0 ? 0.1 : -0.2);
  }
  const rounds = roundsToWin(world);
  const pace = (needed: number): number => 1 / (needed + 2);
  return pace(rounds[seat]) / (sum(Object.values(rounds).map(pace)) + pace(world.options.rounds));
}
