import { kingSteps, type Square } from '../../../engine/board/grid.js';
import { stepsTo, type Ways, wayTo } from '../../../engine/board/ways.js';
import type { Choice, Preview } from '../../../engine/verb.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { aimOf } from '../aims.js';
import { actorOf, isCursed, rivalsAt, teamOf, waysOf, whyOffBoard, zombiesAt } from '../board.js';
import { worthFor } from '../bots/worth.js';
import { handleGoods, lootAt } from '../carrying.js';
import { beginClash, enter, hasFought } from '../clash.js';
import { figureOf, type Play, type Position } from '../events.js';
import { couldDieIn } from '../harm.js';
import { layoutOf } from '../layout.js';
import { namesOf } from '../names.js';
import type { Go, Hero, State } from '../state.js';
import { deathWarnings, rivalOdds, zombieOdds } from '../telling/odds.js';
import { whyTooLate } from './actors.js';

const BEST_SHOWN = 3;

export function whyHeroCannotMove(_: State, hero: Hero, go: Go): string | undefined {
  return (
    whyTooLate(go, ['begun', 'moved'], 'move on') ?? (go.steps > 0 ? undefined : `${hero.name} has no steps left.`)
  );
}

function reachOf(position: Position): Ways {
  return position.remember('reach', () => waysOf(position.view, actorOf(position.view), must(position.view.go).steps));
}

function threatAt(state: State, square: Square): string | undefined {
  const [here, beside] = [0, 1].map((far) => state.zombies.filter(({ at }) => kingSteps(at, square) === far).length);
  return here ? counted(here, 'zombie') : beside ? `next to ${counted(beside, 'zombie')}` : undefined;
}

function errandsAt(state: State, { seat }: Hero, square: Square): string[] {
  const rivals = namesOf(rivalsAt(state, seat, square));
  return [
    ...(rivals.length > 0 ? [`fight ${listOf(rivals)}`] : []),
    ...lootAt(state, { at: square }).map(({ item }) => item),
    ...(state.mission === 'supply-run' && square === teamOf(state, seat).home ? ['home'] : []),
    ...(square === state.truck ? ['truck'] : []),
  ];
}

/** The panel shows only the first few, so the best are followed by some that lie apart, not by their neighbours. */
function spreadOut(bestFirst: readonly Square[]): Square[] {
  const apart: Square[] = [];
  for (const square of bestFirst) if (apart.every((other) => kingSteps(square, other) > 1)) apart.push(square);
  return unique([...bestFirst.slice(0, BEST_SHOWN), ...apart, ...bestFirst]);
}

/** Spaces with something to do in them come first. */
export function heroDestinations(position: Position): Choice[] {
  const { view } = position;
  const hero = actorOf(view);
  const reach = reachOf(position);
  const worth = worthFor(view, hero, aimOf(view, hero));
  const bestFirst = sortedBy([...reach.keys()].slice(1), (square) => -worth(square));
  const errands = bestFirst.filter((square) => errandsAt(view, hero, square).length > 0);
  return unique([...errands, ...spreadOut(bestFirst)]).map((value) => {
    const facts = [counted(stepsTo(reach, value), 'step'), layoutOf(view).buildingAt(value)?.name];
    return {
      value,
      detail: [...facts, ...errandsAt(view, hero, value), threatAt(view, value)].filter(Boolean).join(', '),
    };
  });
}

export function whyHeroCannotReach(position: Position, to: Square): string | undefined {
  const { view } = position;
  const hero = actorOf(view);
  if (to === hero.at) return `${hero.name} already stands on ${to}.`;
  const fought = rivalsAt(view, hero.seat, to).find((rival) => hasFought(view, hero, rival));
  if (fought) return `${hero.name} has already fought ${fought.name} in this turn.`;
  if (reachOf(position).has(to)) return undefined;
  if (isCursed(view, to, 'seized')) return `The zombies have seized the ${layoutOf(view).buildingAt(to)?.name}.`;
  const steps = stepsTo(waysOf(view, hero), to);
  if (!Number.isFinite(steps)) return whyOffBoard(view, to) ?? `Walls, zombies or rivals block every way to ${to}.`;
  return `${to} is ${counted(steps, 'step')} away, and ${hero.name} has ${must(view.go).steps} left.`;
}

export function previewHeroMove(position: Position, to: Square): Preview {
  const { view } = position;
  const hero = actorOf(view);
  const [rivals, zombies] = [rivalsAt(view, hero.seat, to), zombiesAt(view, to)];
  const [zombie] = zombies;
  const fights = rivals.length + zombies.length;
  const risks = [
    ...rivals.map((rival) => rivalOdds(view, hero, rival)),
    ...(zombie ? ['Zombies there end the movement.', zombieOdds(view, hero, zombie)] : []),
    ...deathWarnings(hero, fights),
  ];
  return {
    marks: [{ kind: 'way', squares: wayTo(reachOf(position), to), style: 'planned' }],
    ...(risks.length > 0 && { text: risks.join(' '), ask: couldDieIn(fights, hero) ? 'always' : 'panel' }),
  };
}

export function moveHero(play: Play, to: Square): void {
  const { state } = play;
  const [hero, go] = [actorOf(state), must(state.go)];
  const way = wayTo(waysOf(state, hero, go.steps), to);
  play.emit({ type: 'moved', hero: figureOf(hero), way });
  go.steps -= way.length - 1;
  go.stage = 'moved';
  enter(state, hero, to);
  if (rivalsAt(state, hero.seat, to).length > 0) beginClash(play, must(way.at(-2)));
  else handleGoods(play, hero);
}
