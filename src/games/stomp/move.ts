import type { Square } from '../../engine/grid.js';
import { sortedBy } from '../../engine/lists.js';
import { stepsTo, type Ways, wayTo } from '../../engine/ways.js';
import { counted } from '../../engine/words.js';
import { ownPiece, whyCannotStep, whyNotInPlay } from './actors.js';
import { allOfKind, EXITS, pieceOn, relocate, waysOverFreeSquares, waysPastTrees, whyNotFree } from './board.js';
import { figureOf, type Play, type Position, verb } from './events.js';
import type { Piece } from './state.js';

function waysOf(at: Position, from: Square): Ways {
  return at.remember(`ways ${from}`, () => waysOverFreeSquares(at.view, [from]));
}

/** Survivors want the exit, and zombies want survivors. */
function waysFromGoal(at: Position, { kind }: Piece): Ways {
  const goal = kind === 'survivor' ? EXITS : allOfKind(at.view, 'survivor').map((survivor) => survivor.at);
  return at.remember(`goal ${kind}`, () => waysPastTrees(at.view.trees, goal));
}

export function walk(play: Play, piece: Piece, to: Square): void {
  const way = wayTo(waysOverFreeSquares(play.state, [piece.at], piece.points), to);
  play.emit({ type: 'moved', piece: figureOf(piece), way });
  piece.points -= way.length - 1;
  relocate(play.state, piece, to);
}

export const move = verb<{ from: Square; to: Square }>({
  name: 'move',
  summary: 'Walk over free squares, for 1 action point a step',
  rule: 'Moving',
  refuse: whyNotInPlay,
  args: {
    from: ownPiece('Who moves?', whyCannotStep),
    to: {
      form: 'square',
      option: 'target',
      prompt: 'Move where?',
      candidates(at, { from }) {
        const piece = pieceOn(at.view, from);
        const goal = waysFromGoal(at, piece);
        const reached = [...waysOf(at, from)].filter(([, { steps }]) => steps > 0 && steps <= piece.points);
        return sortedBy(reached, ([square]) => stepsTo(goal, square)).map(([value, { steps }]) => ({
          value,
          detail: counted(steps, 'step'),
        }));
      },
      refuse(at, { from, to }) {
        if (to === from) return `It already stands on ${to}.`;
        const steps = stepsTo(waysOf(at, from), to);
        const { points } = pieceOn(at.view, from);
        if (steps <= points) return undefined;
        if (!Number.isFinite(steps)) return whyNotFree(at.view, to) ?? `No free way leads from ${from} to ${to}.`;
        return `${to} is ${counted(steps, 'step')} from ${from}, which has ${counted(points, 'action point')} left.`;
      },
    },
  },
  preview: (at, { from, to }) => ({ marks: [{ kind: 'way', squares: wayTo(waysOf(at, from), to), style: 'planned' }] }),
  effect: (play, { from, to }) => walk(play, pieceOn(play.state, from), to),
});
