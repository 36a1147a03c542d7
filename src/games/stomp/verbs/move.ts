import { stepsTo, type Ways, wayTo } from '../../../engine/board/ways.js';
import { square } from '../../../engine/orders/arguments.js';
import { sortedBy } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
import { allOfKind, EXITS, waysOverFreeSquares, waysPastTrees, whyNotFree } from '../rules/board.js';
import { walk, whyCannotStep } from '../rules/moving.js';
import type { Piece } from '../state.js';
import { ownPiece, whyNotInPlay } from './arguments.js';

function waysOf(position: Position, { at: from }: Piece): Ways {
  return position.remember(`ways ${from}`, () => waysOverFreeSquares(position.view, [from]));
}

/** Survivors want the exit, and zombies want survivors. */
function waysFromGoal(position: Position, { kind }: Piece): Ways {
  const goal = kind === 'survivor' ? EXITS : allOfKind(position.view, 'survivor').map((survivor) => survivor.at);
  return position.remember(`goal ${kind}`, () => waysPastTrees(position.view.trees, goal));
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
      candidates(position, { from: piece }) {
        const goal = waysFromGoal(position, piece);
        const reached = [...waysOf(position, piece)].filter(([, { steps }]) => steps > 0 && steps <= piece.points);
        return sortedBy(reached, ([to]) => stepsTo(goal, to)).map(([value, { steps }]) => ({
          value,
          detail: counted(steps, 'step'),
        }));
      },
      refuse(position, to, { from: piece }) {
        if (to === piece.at) return `It already stands on ${to}.`;
        const steps = stepsTo(waysOf(position, piece), to);
        if (steps <= piece.points) return undefined;
        if (!Number.isFinite(steps))
          return whyNotFree(position.view, to) ?? `No free way leads from ${piece.at} to ${to}.`;
        return `${to} is ${counted(steps, 'step')} from ${piece.at}, which has ${counted(piece.points, 'action point')} left.`;
      },
    }),
  )
  .does({
    preview: (position, { from, to }) => ({
      marks: [{ kind: 'way', squares: wayTo(waysOf(position, from), to), style: 'planned' }],
    }),
    effect: (play, { from, to }) => walk(play, from, to),
  });
