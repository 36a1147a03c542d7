import { stepsTo, type Ways, wayTo } from '../../../engine/board/ways.js';
import { square } from '../../../engine/orders/arguments.js';
import { sortedBy } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
import { allOfKind, EXITS, waysOverFreeSquares, waysPastTrees, whyNotFree } from '../rules/board.js';
import { walk, whyCannotStep } from '../rules/moving.js';
import type { Piece } from '../state.js';
import { ownPiece, whyNotInPlay } from './arguments.js';

function waysOf(at: Position, { at: from }: Piece): Ways {
  return at.remember(`ways ${from}`, () => waysOverFreeSquares(at.view, [from]));
}

/** Survivors want the exit, and zombies want survivors. */
function waysFromGoal(at: Position, { kind }: Piece): Ways {
  const goal = kind === 'survivor' ? EXITS : allOfKind(at.view, 'survivor').map((survivor) => survivor.at);
  return at.remember(`goal ${kind}`, () => waysPastTrees(at.view.trees, goal));
}

export const move = verb({
  name: 'move',
  summary: 'Walk over free squares, for 1 action point a step',
  rule: 'Moving',
  refuse: whyNotInPlay,
})
  .arg(
    'from',
    ownPiece('Who moves?', ({ view }, piece) => whyCannotStep(view, piece)),
  )
  .arg(
    'to',
    square({
      prompt: 'Move where?',
      candidates(at, { from: piece }) {
        const goal = waysFromGoal(at, piece);
        const reached = [...waysOf(at, piece)].filter(([, { steps }]) => steps > 0 && steps <= piece.points);
        return sortedBy(reached, ([to]) => stepsTo(goal, to)).map(([value, { steps }]) => ({
          value,
          detail: counted(steps, 'step'),
        }));
      },
      refuse(at, to, { from: piece }) {
        if (to === piece.at) return `It already stands on ${to}.`;
        const steps = stepsTo(waysOf(at, piece), to);
        if (steps <= piece.points) return undefined;
        if (!Number.isFinite(steps)) return whyNotFree(at.view, to) ?? `No free way leads from ${piece.at} to ${to}.`;
        return `${to} is ${counted(steps, 'step')} from ${piece.at}, which has ${counted(piece.points, 'action point')} left.`;
      },
    }),
  )
  .does({
    preview: (at, { from, to }) => ({
      marks: [{ kind: 'way', squares: wayTo(waysOf(at, from), to), style: 'planned' }],
    }),
    effect: (play, { from, to }) => walk(play, from, to),
  });
