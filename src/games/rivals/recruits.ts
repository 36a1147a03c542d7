import { waysFrom } from '../../engine/ways.js';
import { isCursed, rivalsAt } from './board.js';
import { ROSTER } from './content/heroes.js';
import { figureOf, type Play } from './events.js';
import { layoutOf } from './layout.js';
import type { Hero, Team } from './state.js';

export const FIGHT_DICE = 2;

/** Brings in the heroes that a team is owed, at its home or the nearest space that is open to it. */
export function recruit(play: Play, team: Team): void {
  const { state } = play;
  if (team.owed === 0) return;
  const nearestFirst = waysFrom([team.home], (square) => layoutOf(state).around(square)).keys();
  const at = [...nearestFirst].find(
    (square) => rivalsAt(state, team.seat, square).length === 0 && !isCursed(state, square, 'seized'),
  );
  for (; team.owed > 0; team.owed--) {
    const taken = [...state.heroes, ...state.zombies].map(({ name }) => name?.toLowerCase());
    const spare = ROSTER.filter(({ name }) => !taken.includes(name.toLowerCase()));
    if (!at || spare.length === 0) return;
    const fresh = { wounds: 0, fightDice: FIGHT_DICE, winsTies: false, items: [], downAmong: [] };
    const hero: Hero = { ...play.dice.pick(spare), seat: team.seat, at, ...fresh };
    state.heroes.push(hero);
    play.emit({ type: 'arrived', hero: figureOf(hero) });
  }
}
