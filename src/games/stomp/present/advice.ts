import { kingSteps, type Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import type { Briefing, Shortcut } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { allOfKind, called, EXITS, neighbours, pieceAt, piecesOf, waysOverFreeSquares } from '../rules/board.js';
import { chasesOf } from '../rules/chase.js';
import { whyCannotStep, whyHeld } from '../rules/moving.js';
import { hasSurvivor } from '../rules/turns.js';
import { leftToSetUp } from '../set-up.js';
import { type Piece, type State, ZOMBIES } from '../state.js';

export function briefing({ view, seat }: Position): Briefing {
  const { bites, rounds, spawns, stamina } = view.options;
  const dodging = `A survivor dodges on 4 or more, and turns after ${counted(bites, 'bite')}.`;
  const holding = 'A bitten survivor is held, and must shove that zombie before they can run.';
  if (seat === ZOMBIES) {
    return {
      goal: `Let nobody escape from row 8 until the helicopter leaves, after round ${rounds}.`,
      rules: [
        'Each zombie has 4 action points: a step costs 1 and a bite 2. Horde plays them all for you.',
        dodging,
        spawns > 0 ? `You can spawn ${counted(spawns, 'new zombie')} a turn at the edge.` : holding,
      ],
    };
  }
  if (view.stage === 'play' && !hasSurvivor(view, seat)) {
    return {
      goal: 'You have turned. Let nobody escape, and you win with the zombies.',
      rules: ['A zombie has 4 action points: a step costs 1 and a bite 2. Nothing is diagonal.', dodging, holding],
    };
  }
  return {
    goal: 'Reach row 8 and escape to the helicopter.',
    rules: [
      `You have ${stamina} action points: a step costs 1, escaping 1 and a shove 2. Nothing is diagonal.`,
      'A shove sends someone 2 squares back, and stuns them if a tree stops them.',
      `A zombie that bites you holds you until you shove it. After ${counted(bites, 'bite')} you are one of them.`,
    ],
  };
}

export function notes({ view, seat }: Position): string[] {
  if (view.turn !== seat) return [];
  if (view.stage !== 'play')
    return [`${counted(leftToSetUp(view), view.stage === 'trees' ? 'tree' : 'piece')} to put down.`];
  const own = piecesOf(view, seat);
  const hindered = own.flatMap(
    (piece) => whyHeld(view, piece) ?? (piece.stun > 0 ? whyCannotStep(view, piece) : undefined) ?? [],
  );
  const budget =
    seat === ZOMBIES
      ? [
          `${counted(own.filter(({ points }) => points > 0).length, 'zombie')} with action points, ` +
            `${counted(view.options.spawns - view.added.length, 'spawn')} left.`,
        ]
      : own.map((piece) => `${capitalised(called(piece))}: ${counted(piece.points, 'action point')}.`);
  return [...budget, ...hindered];
}

function moveIfElsewhere(piece: Piece, to: Square): Order[] {
  return to === piece.at ? [] : [order('move', piece.at, to)];
}

/** The orders that get a survivor off the board this turn, if any do without a shove. */
function dashOf(state: State, survivor: Piece): Order[] | undefined {
  if (whyCannotStep(state, survivor)) return undefined;
  const reach = waysOverFreeSquares(state, [survivor.at], survivor.points - 1);
  const exit = EXITS.filter((square) => reach.has(square));
  const nearest = leastBy(exit, (square) => stepsTo(reach, square));
  return nearest ? [...moveIfElsewhere(survivor, nearest), order('escape', nearest)] : undefined;
}

function survivorShortcuts(state: State, survivor: Piece): Shortcut[] {
  const dash = dashOf(state, survivor);
  const shoves = neighbours(survivor.at)
    .filter((square) => pieceAt(state, square)?.kind === 'zombie')
    .map((square) => ({ label: `Shove ${square}`, orders: [order('shove', survivor.at, square)] }));
  return [...(dash ? [{ label: `${survivor.name} escapes`, orders: dash }] : []), ...shoves];
}

function biteShortcuts(state: State, zombies: readonly Piece[]): Shortcut[] {
  return allOfKind(state, 'survivor').flatMap(({ at, name }) => {
    const attacks = chasesOf(state, zombies, at).filter(({ bites }) => bites);
    const best = leastBy(attacks, ({ distance }) => distance);
    if (!best) return [];
    return { label: `Bite ${name}`, orders: [...moveIfElsewhere(best.zombie, best.to), order('bite', best.to, at)] };
  });
}

export function shortcuts({ view, seat }: Position): Shortcut[] {
  const own = piecesOf(view, seat).filter(({ points }) => points > 0);
  return [
    ...own.flatMap((piece) => (piece.kind === 'survivor' ? survivorShortcuts(view, piece) : [])),
    ...(seat === ZOMBIES ? [{ label: 'Horde: all go for the nearest', orders: [order('horde')] }] : []),
    ...biteShortcuts(
      view,
      own.filter(({ kind }) => kind === 'zombie'),
    ),
  ];
}

export function enemies({ view, seat }: Position): Square[] {
  const kinds = piecesOf(view, seat).map(({ kind }) => kind);
  return view.pieces
    .filter((piece) => piece.seat !== seat && kinds.some((kind) => kind !== piece.kind))
    .map(({ at }) => at);
}

export function ownSquares({ view, seat }: Position): Square[] {
  return piecesOf(view, seat).map(({ at }) => at);
}

export function isClose(_: Position, enemy: Square, used: Square): boolean {
  return kingSteps(enemy, used) <= 1;
}
