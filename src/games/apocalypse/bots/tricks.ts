import type { Cell } from '../../../engine/board/cells.js';
import { SIDES } from '../../../engine/board/grid.js';
import type { Trick } from '../../../engine/game.js';
import { isOffered } from '../../../engine/orders/choices.js';
import { type Order, order, type Verb } from '../../../engine/verb.js';
import { leastBy, range } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { sitesAt, whyCannotBuild } from '../rules/barricades.js';
import { bandOf, boxAt, cellAt, distance, fromCentre, gap, middleOf, squareOf } from '../rules/board/cells.js';
import { zoneOf } from '../rules/board/terrain.js';
import {
  boxesOf,
  centreOf,
  enemiesByNearness,
  enemiesOf,
  gapTo,
  hasWarlord,
  unitsOf,
  warlordOf,
} from '../rules/board/units.js';
import { paceOf } from '../rules/movement/pace.js';
import { limitsOf, moveLimits, reachOf, whyCannotMove } from '../rules/movement/reach.js';
import { ROUNDS, roundOf, type State, type Unit, ZOMBIES } from '../state.js';
import { attach } from '../verbs/attach.js';
import { charge } from '../verbs/charge.js';
import { embark } from '../verbs/embark.js';
import { run } from '../verbs/run.js';
import { survivorOrders, type Tactics, USUAL } from './survivors.js';

/** A runaway counts on covering this share of its move and run in a turn. */
const SURE_PACE = 0.7;

function ifLegal(position: Position, verb: Verb, ...words: string[]): Order | undefined {
  const legal = range(words.length).every((last) => isOffered(position, verb, words.slice(0, last + 1)));
  return legal ? order(verb.name, ...words) : undefined;
}

/** The order that puts a unit with the first of some others that it can. */
function onFirst(position: Position, verb: Verb, unit: Unit, others: readonly Unit[]): Order | undefined {
  return others.map((other) => ifLegal(position, verb, unit.name, other.name)).find(Boolean);
}

/** Moves a unit to the square with the lowest score, if that is better than where it stands. */
function moveBy(position: Position, unit: Unit, score: (cell: Cell) => number): Order | undefined {
  const { view } = position;
  const to = whyCannotMove(position, unit)
    ? undefined
    : leastBy(reachOf(view, unit, moveLimits(position, unit)).keys(), score);
  return to !== undefined && score(to) < score(centreOf(view, unit)) - 1
    ? order('move', unit.name, squareOf(to))
    : undefined;
}

function warlordsSquare({ view, seat }: Position): Cell {
  const warlord = warlordOf(view, seat);
  return warlord ? centreOf(view, warlord.unit) : middleOf(zoneOf(view));
}

/** Far from the zombies and their edges, but never further from the zone than it can go in the rounds that are left. */
function runawayScore({ view }: Position, unit: Unit): (cell: Cell) => number {
  const zombies = enemiesOf(view, unit).flatMap((horde) => boxesOf(view, horde));
  const dangers = [...zombies, ...(roundOf(view) < ROUNDS ? SIDES.map((side) => bandOf(side, 1)) : [])];
  const { inches, boost = 0 } = paceOf(view, unit);
  const slack = (ROUNDS - roundOf(view)) * (inches + boost) * SURE_PACE;
  return (cell) => 100 * Math.max(0, gap(boxAt(cell), zoneOf(view)) - slack) - gapTo(boxAt(cell), dangers);
}

function runOn(position: Position, unit: Unit): Order | undefined {
  const { view } = position;
  const score = runawayScore(position, unit);
  if (unit.aboard) return undefined;
  const limits = limitsOf(position, unit, paceOf(view, unit).boost ?? 6);
  const to = leastBy(reachOf(view, unit, limits).keys(), score);
  const gains = to !== undefined && score(to) < score(centreOf(view, unit)) - 1;
  return gains ? ifLegal(position, run, unit.name, squareOf(to)) : undefined;
}

function trick(summary: string, changes: Partial<Tactics>): Trick<State> {
  return {
    summary,
    suits: (seat) => seat !== ZOMBIES,
    think: (position) => survivorOrders(position, { ...USUAL, ...changes }),
  };
}

const leads = ({ view }: Position, unit: Unit): boolean => hasWarlord(view, unit);
const ownUnits = ({ view, seat }: Position): Unit[] => unitsOf(view, seat);

export const tricks: Readonly<Record<string, Trick<State>>> = {
  hide: trick('The warlord gets into a transport, and stays there.', {
    move: (position, unit) =>
      (leads(position, unit) ? onFirst(position, embark, unit, ownUnits(position)) : undefined) ??
      USUAL.move(position, unit),
  }),
  bodyguard: trick('The warlord joins the largest squad, which takes its wounds.', {
    move(position, unit) {
      const largest = ownUnits(position).toSorted((a, b) => b.models.length - a.models.length);
      const alone = leads(position, unit) && unit.models.length === 1;
      return (alone ? onFirst(position, attach, unit, largest) : undefined) ?? USUAL.move(position, unit);
    },
  }),
  'wall-in': trick('The Troops put their barricades tight round the warlord.', {
    move: (position, unit) => (leads(position, unit) ? undefined : USUAL.move(position, unit)),
    act(position, unit) {
      if (whyCannotBuild(position, unit)) return USUAL.act(position, unit);
      const middles = sitesAt(position, unit).map(middleOf);
      const nearest = leastBy(middles, (cell) => distance(cell, warlordsSquare(position)));
      return nearest === undefined ? undefined : order('barricade', unit.name, squareOf(nearest));
    },
  }),
  corner: trick('The whole army huddles in one corner of the zone.', {
    move(position, unit) {
      const { x, y } = zoneOf(position.view);
      return moveBy(position, unit, (cell) => distance(cell, cellAt(x + 1, y + 1)));
    },
  }),
  runaway: trick('The warlord keeps as far from the zombies as it can, and comes back for the last round.', {
    move: (position, unit) =>
      leads(position, unit) ? moveBy(position, unit, runawayScore(position, unit)) : USUAL.move(position, unit),
    act: (position, unit) => (leads(position, unit) ? runOn(position, unit) : undefined) ?? USUAL.act(position, unit),
  }),
  decoy: trick('Everyone but the warlord walks out towards the edges, to draw the hordes off.', {
    move: (position, unit) =>
      leads(position, unit) ? USUAL.move(position, unit) : moveBy(position, unit, (cell) => -fromCentre(cell)),
  }),
  silent: trick('Nobody shoots, so that no noise is made. Units charge instead.', {
    act(position, unit) {
      if (!whyCannotBuild(position, unit)) return order('barricade', unit.name);
      const nearest = enemiesByNearness(position.view, unit).slice(0, 1);
      return leads(position, unit) ? undefined : onFirst(position, charge, unit, nearest);
    },
  }),
};
