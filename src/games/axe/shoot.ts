import { SIDES, type Square } from '../../engine/board/grid.js';
import type { Choice, Preview } from '../../engine/verb.js';
import { sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { capitalised, listOf } from '../../util/words.js';
import { headingOf, NICKNAMES, onlyFor, ownPiece, sideOfActor, whyActed, whyNobody } from './actors.js';
import { blastOf, friendsAmong, seenFromWindows, whyNoBlast } from './blast.js';
import type { Piece } from './board.js';
import { figureOf } from './events.js';
import { squareOf, windowsOf } from './house.js';
import { called, tally } from './names.js';
import { verb } from './verb.js';
import { pieceOn, type World, worldAt } from './world.js';

function fire(world: World, shooter: Piece, target: Piece, window: boolean): void {
  const killed = blastOf(world.board, shooter, target);
  const at = squareOf(target.cell);
  world.tell?.({ type: 'shot', by: figureOf(shooter), target: at, window, killed: killed.map(figureOf) });
  shooter.acted = true;
  for (const piece of killed) world.board.remove(piece);
}

function previewOf(world: World, shooter: Piece, target: Piece): Preview {
  const killed = blastOf(world.board, shooter, target);
  const friends = friendsAmong(world, killed);
  const warning = friends.length > 0 ? ` Careful: that includes your own ${listOf(friends.map(called))}!` : '';
  const squares = killed.map(({ cell }) => squareOf(cell));
  return {
    text: `The blast kills ${tally(killed)}.${warning}`,
    marks: [
      { kind: 'area', squares, colour: 'red' },
      { kind: 'attack', from: squareOf(shooter.cell), to: squareOf(target.cell) },
    ],
    ask: warning ? 'always' : 'panel',
  };
}

function describe(world: World, shooter: Piece, target: Piece, name: string): Omit<Choice, 'value'> {
  const killed = blastOf(world.board, shooter, target);
  const [friend] = friendsAmong(world, killed);
  return {
    label: `${name}: kills ${friend ? `${friend.name ?? 'your own'}!` : killed.length}`,
    detail: tally(killed),
    at: squareOf(target.cell),
    nickname: target.name,
  };
}

function inLine(world: World, from: Square, direction: string): [Piece, Piece] {
  const shooter = pieceOn(world, from);
  return [shooter, must(world.board.firstInLine(shooter.cell, headingOf(direction)))];
}

export const shoot = verb<{ from: Square; direction: string }>({
  name: 'shoot',
  summary: 'Fire at the first piece in a line; the blast takes all that touch it',
  rule: 'Shotguns',
  refuse: onlyFor('campbells', 'shoot'),
  args: {
    from: ownPiece('Who shoots?', whyActed),
    direction: sideOfActor(
      'Shoot which way?',
      (world, shooter, heading) => {
        const target = world.board.firstInLine(shooter.cell, heading);
        if (!target) return `Nothing stands in the line ${SIDES[heading]} of ${called(shooter)}; walls stop a shot.`;
        return whyNoBlast(world, blastOf(world.board, shooter, target));
      },
      (world, shooter, heading) => {
        const target = world.board.firstInLine(shooter.cell, heading);
        return target && describe(world, shooter, target, capitalised(must(SIDES[heading])));
      },
    ),
  },
  preview: (position, { from, direction }) =>
    previewOf(worldAt(position), ...inLine(worldAt(position), from, direction)),
  act: (world, { from, direction }) => fire(world, ...inLine(world, from, direction), false),
});

function whyNotAtWindow(world: World, piece: Piece): string | undefined {
  if (windowsOf(piece.cell).length > 0) return whyActed(world, piece);
  return `${capitalised(called(piece))} is not at a window: those are on the outermost ring of squares in the house.`;
}

export const windowShot = verb<{ from: Square; target: Square }>({
  name: 'window',
  summary: 'From the house’s outermost ring, fire at any piece outside on that side',
  rule: 'Windows',
  refuse: onlyFor('campbells', 'shoot'),
  args: {
    from: ownPiece('Who shoots from a window?', whyNotAtWindow),
    target: {
      form: 'square',
      option: 'target',
      prompt: 'Shoot at which piece outside?',
      nicknames: NICKNAMES,
      candidates(position, { from }) {
        const world = worldAt(position);
        const shooter = pieceOn(world, from);
        const harm = (target: Piece): number => {
          const killed = blastOf(world.board, shooter, target);
          return friendsAmong(world, killed).length > 0 ? 0 : killed.length;
        };
        return sortedBy(seenFromWindows(world.board, shooter.cell), (target) => -harm(target)).map((target) => {
          const value = squareOf(target.cell);
          return { value, ...describe(world, shooter, target, value) };
        });
      },
      refuse(position, { from, target }) {
        const world = worldAt(position);
        const nobody = whyNobody(world, target);
        if (nobody) return nobody;
        const [shooter, piece] = [pieceOn(world, from), pieceOn(world, target)];
        const seen = position.remember(`seen ${from}`, () => seenFromWindows(world.board, shooter.cell));
        if (seen.includes(piece)) return whyNoBlast(world, blastOf(world.board, shooter, piece));
        const sides = windowsOf(shooter.cell).map((heading) => must(SIDES[heading]));
        return `From ${from} you can hit only what is outside, ${listOf(sides, 'or')} of the house.`;
      },
    },
  },
  preview: (position, { from, target }) =>
    previewOf(worldAt(position), pieceOn(worldAt(position), from), pieceOn(worldAt(position), target)),
  act: (world, { from, target }) => fire(world, pieceOn(world, from), pieceOn(world, target), true),
});
