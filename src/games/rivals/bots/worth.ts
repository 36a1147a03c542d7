import { kingSteps, pointOf, type Square } from '../../../engine/board/grid.js';
import { range, sum } from '../../../util/lists.js';
import { type Aim, stepsToAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import type { Stakes } from '../content/missions/mission.js';
import { goodsOf, gunsOf } from '../rules/carrying.js';
import { fightChances } from '../rules/fight-chances.js';
import { againstRival, againstZombie } from '../rules/fighters.js';
import { oneWoundKills } from '../rules/harm.js';
import { rivalsAt } from '../rules/rivalry.js';
import { expectedHits, rangeOf, type Shot, shotsOf, targetsOf } from '../rules/shots.js';
import type { Hero, State, Zombie } from '../state.js';

// Everything here is counted in steps towards a hero's aim.

/** The chance that a zombie 1, 2, 3... spaces off reaches a hero in its turn, cards included. Dead heroes are faster. */
const ZOMBIE_REACH = [1, 0.3, 0.15];
const DEAD_HERO_REACH = [1, 0.75, 0.45, 0.15];

const USUAL_STAKES: Stakes = { wound: 3, death: 6, kill: 1.5 };

function stakesOf(state: State): Stakes {
  return missionOf(state).stakes ?? USUAL_STAKES;
}

/** Of a wound that does not kill. */
function costOfScratch(state: State, hero: Hero): number {
  return stakesOf(state).wound + 3 * Math.min(1, goodsOf(hero).length);
}

function costOfDeath(state: State, hero: Hero): number {
  return stakesOf(state).death + 3 * goodsOf(hero).length;
}

function costOfWound(state: State, hero: Hero): number {
  return costOfScratch(state, hero) + (oneWoundKills(hero) ? costOfDeath(state, hero) : 0);
}

export function worthOfShot(state: State, shot: Shot): number {
  const { hero: rival } = shot.target;
  return expectedHits(shot) * (rival ? costOfWound(state, rival) : stakesOf(state).kill);
}

/** How likely a zombie so far off is to be fought before the hero's next go. One in the space is fought twice. */
function fightsWith({ name }: Zombie, distance: number): readonly number[] {
  if (distance === 0) return [1, 1];
  const chance = (name ? DEAD_HERO_REACH : ZOMBIE_REACH)[distance - 1];
  return chance ? [chance] : [];
}

/** What the zombies are likely to cost a hero who stops on each square. */
export function dangerFor(state: State, hero: Hero): (square: Square) => number {
  const [any] = state.zombies;
  if (!any) return () => 0;
  const { loss, deadlyWin } = fightChances(againstZombie(state, { ...hero, downAmong: [] }, any));
  const zombies = state.zombies.map((zombie) => ({ zombie, point: pointOf(zombie.at) }));
  return (square) => {
    const { x, y } = pointOf(square);
    // The chance of each number of wounds that the hero would survive.
    let alive = range(hero.health - hero.wounds).map((wounds) => Number(wounds === 0));
    let fights = 0;
    for (const { zombie, point } of zombies) {
      for (const chance of fightsWith(zombie, Math.max(Math.abs(point.x - x), Math.abs(point.y - y)))) {
        const hurt = chance * loss;
        alive = alive.map((now, wounds, before) => now * (1 - hurt) + (before[wounds - 1] ?? 0) * hurt);
        fights += chance;
      }
    }
    const harm = fights * loss * costOfScratch(state, hero) + (1 - sum(alive)) * costOfDeath(state, hero);
    return harm - fights * deadlyWin * stakesOf(state).kill;
  };
}

/** A win sets a carrier back and may shake its goods loose; a loss ends the attacker's go. */
function worthOfAttack(state: State, hero: Hero, rival: Hero): number {
  const { win, deadlyWin, loss, deadlyLoss } = fightChances(againstRival(state, hero, rival));
  const setBack = (loser: Hero): number => (goodsOf(loser).length > 0 ? 3 : 1.5);
  const gain = win * setBack(rival) + deadlyWin * costOfWound(state, rival);
  return gain - loss * setBack(hero) - deadlyLoss * costOfWound(state, hero);
}

/** How good it is for the hero to stop on each square. */
export function worthFor(state: State, hero: Hero, aim: Aim): (square: Square) => number {
  const danger = dangerFor(state, hero);
  const targets = targetsOf(state, hero);
  const longest = Math.max(-1, ...gunsOf(hero).map((gun) => rangeOf(hero, gun)));
  return (square) => {
    const steps = stepsToAim(state, square, aim);
    const arrival = aim.squares.includes(square) ? (aim.prize ?? 0) : 0;
    const near = targets.filter(({ at }) => kingSteps(at, square) <= longest);
    const shots = near.length > 0 ? shotsOf(state, { ...hero, at: square }, near) : [];
    const attacks = rivalsAt(state, hero.seat, square).map((rival) => worthOfAttack(state, hero, rival));
    return (
      arrival - steps + Math.max(0, ...shots.map((shot) => worthOfShot(state, shot))) + sum(attacks) - danger(square)
    );
  };
}
