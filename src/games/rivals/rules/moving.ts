import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, type Ways, waysFrom, wayTo } from '../../../engine/board/ways.js';
import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import { figureOf, type Play, type Position } from '../events.js';
import type { Go, Hero, State } from '../state.js';
import { isCursed, stepsFrom, whyOffBoard } from './board.js';
import { beginClash, whyNoAttack } from './clash.js';
import { enter, goOf, whyTooLate } from './go.js';
import { handleGoods } from './goods.js';
import { layoutOf } from './layout.js';
import { rivalsAt, rivalsOf } from './rivalry.js';
/** A hero's ways, which end where they meet a zombie or a rival. */
export function waysOf(state: State, hero: Hero, mostSteps?: number): Ways {
  const ends = new Set([...state.zombies, ...rivalsOf(state, hero.seat)].map(({ at }) => at));
  ends.delete(hero.at);
  return waysFrom([hero.at], (square) => (ends.has(square) ? [] : stepsFrom(state, square)), mostSteps);
}

/** The ways that the acting hero has the steps for. */
export function reachOf(position: Position, hero: Hero): Ways {
  return position.remember('reach', () => waysOf(position.view, hero, goOf(position.view).steps));
}

export function whyHeroCannotMove(hero: Hero, go: Go): string | undefined {
  return (
    whyTooLate(go, ['begun', 'moved'], 'move on') ?? (go.steps > 0 ? undefined : `${hero.name} has no steps left.`)
  );
}

export function whyHeroCannotReach(position: Position, hero: Hero, to: Square): string | undefined {
  const { view } = position;
  if (to === hero.at) return `${hero.name} already stands on ${to}.`;
  const barred = whyNoAttack(view, hero, to);
  if (barred) return barred;
  if (reachOf(position, hero).has(to)) return undefined;
  if (isCursed(view, to, 'seized')) return `The zombies have seized the ${layoutOf(view).buildingAt(to)?.name}.`;
  const steps = stepsTo(waysOf(view, hero), to);
  if (!Number.isFinite(steps)) return whyOffBoard(view, to) ?? `Walls, zombies or rivals block every way to ${to}.`;
  return `${to} is ${counted(steps, 'step')} away, and ${hero.name} has ${goOf(view).steps} left.`;
}

export function moveHero(play: Play, hero: Hero, to: Square): void {
  const { state } = play;
  const go = goOf(state);
  const way = wayTo(waysOf(state, hero, go.steps), to);
  play.emit({ type: 'moved', hero: figureOf(hero), way });
  go.steps -= way.length - 1;
  go.stage = 'moved';
  enter(state, hero, to);
  if (rivalsAt(state, hero.seat, to).length > 0) beginClash(play, must(way.at(-2)));
  else handleGoods(play, hero);
}
