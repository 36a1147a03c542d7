import { kingSteps, type Square } from '../../../engine/grid.js';
import { sum } from '../../../engine/lists.js';
import { type Aim, stepsToAim } from '../aims.js';
import { rivalsAt } from '../board.js';
import { goodsOf } from '../carrying.js';
import { chancesOf } from '../chances.js';
import { againstRival, againstZombie } from '../fighters.js';
import { oneWoundKills } from '../harm.js';
import { expectedHits, type Shot, shotsOf } from '../shots.js';
import type { Hero, State } from '../state.js';

// Everything here is counted in steps towards a hero's aim.

function costOfWound(state: State, hero: Hero): number {
  const death = state.mission === 'hold-out' ? 25 : 9;
  return (oneWoundKills(hero) ? death : death / 3) + 3 * Math.min(1, goodsOf(hero).length);
}

function worthOfKill(state: State): number {
  return state.mission === 'hold-out' ? 10 : 1.5;
}

export function worthOfShot(state: State, shot: Shot): number {
  const { hero: rival } = shot.target;
  return expectedHits(shot) * (rival ? costOfWound(state, rival) : worthOfKill(state));
}

/** A zombie in the space is fought twice before the hero's next go, and one that can step in is fought once. */
export function danger(state: State, hero: Hero, square: Square): number {
  const harms = state.zombies.map((zombie) => {
    const distance = kingSteps(zombie.at, square);
    const fights = distance === 0 ? 2 : distance <= (zombie.name ? 3 : 1) ? 1 : distance === 2 ? 0.15 : 0;
    if (fights === 0) return 0;
    const { loss, deadlyWin } = chancesOf(againstZombie(state, hero, zombie));
    return fights * (loss * costOfWound(state, hero) - deadlyWin * worthOfKill(state));
  });
  return sum(harms);
}

/** A win sets a carrier back and may shake its goods loose; a loss ends the attacker's go. */
function worthOfAttack(state: State, hero: Hero, rival: Hero): number {
  const { win, deadlyWin, loss, deadlyLoss } = chancesOf(againstRival(state, hero, rival));
  const setBack = (loser: Hero): number => (goodsOf(loser).length > 0 ? 3 : 1.5);
  const gain = win * setBack(rival) + deadlyWin * costOfWound(state, rival);
  return gain - loss * setBack(hero) - deadlyLoss * costOfWound(state, hero);
}

/** How good it is for the hero to stop on a square. */
export function worthOfSquare(state: State, hero: Hero, aim: Aim, square: Square): number {
  const steps = stepsToAim(state, square, aim);
  const arrival = steps === 0 && (aim.deed === 'fetch' || aim.deed === 'deliver') ? 4 : 0;
  const shots = shotsOf(state, { ...hero, at: square }).map((shot) => worthOfShot(state, shot));
  const attacks = rivalsAt(state, hero.seat, square).map((rival) => worthOfAttack(state, hero, rival));
  return arrival - steps + Math.max(0, ...shots) + sum(attacks) - danger(state, hero, square);
}
