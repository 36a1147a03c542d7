import { waysFrom } from '../../../engine/board/ways.js';
import { ROSTER } from '../content/heroes.js';
import { figureOf, type Play } from '../events.js';
import type { Hero, State, Team } from '../state.js';
import { isCursed } from './board.js';
import { layoutOf } from './layout.js';
import { rivalsAt } from './rivalry.js';

export const FIGHT_DICE = 2;

/** The roster's heroes whose names are not in use. When all are, their cousins come: Gus2, then Gus3. */
function spareHeroes({ heroes, zombies, map }: State): typeof ROSTER {
  const taken = [...heroes, ...zombies, ...map.buildings].map(({ name }) => name?.toLowerCase());
  for (let cousin = 1; ; cousin++) {
    const kin = ROSTER.map((hero) => (cousin > 1 ? { ...hero, name: hero.name + cousin } : hero));
    const spare = kin.filter(({ name }) => !taken.includes(name.toLowerCase()));
    if (spare.length > 0) return spare;
  }
}

/** Brings in the heroes that a team is owed, at its home or the nearest space that is open to it. */
export function recruit(play: Play, team: Team): void {
  const { state } = play;
  if (team.owed === 0) return;
  const nearestFirst = waysFrom([team.home], (square) => layoutOf(state).around(square)).keys();
  const at = [...nearestFirst].find(
    (square) => rivalsAt(state, team.seat, square).length === 0 && !isCursed(state, square, 'seized'),
  );
  for (; at && team.owed > 0; team.owed--) {
    const fresh = { wounds: 0, fightDice: FIGHT_DICE, winsTies: false, items: [], downAmong: [] };
    const hero: Hero = { ...play.dice.pick(spareHeroes(state)), seat: team.seat, at, ...fresh };
    state.heroes.push(hero);
    play.emit({ type: 'arrived', hero: figureOf(hero) });
  }
}
