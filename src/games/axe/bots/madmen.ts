import { SIDES } from '../../../engine/board/grid.js';
import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Piece } from '../board.js';
import { chop } from '../carpentry.js';
import { chainsFrom, endOf, isFatal } from '../chain.js';
import { HEADINGS, roomOf, squareOf } from '../house.js';
import { kill } from '../kill.js';
import { stridesOf } from '../reach.js';
import { isOverrun } from '../world.js';
import { type Draft, type Taste, toTaste } from './draft.js';
import { behindWall, linesOfFire, Outlook, WEIGHTS, type Weights } from './outlook.js';

function playMadman(draft: Draft, madman: Piece, weights: Weights, exposure: Float32Array): void {
  const { world } = draft;
  const outlook = new Outlook(world, madman, weights, exposure);
  const from = squareOf(madman.cell);
  const cells = [madman.cell, ...stridesOf(world, madman).filter((cell) => !isOverrun(world, roomOf(cell)))];
  const moves = cells.map((cell) => ({ score: outlook.standing(cell), act: () => draft.move(madman, cell) }));
  const chains = chainsFrom(world, { madman, victims: [] }, weights.chains)
    .filter((chain) => !isFatal(world, chain))
    .map((chain) => ({
      score: outlook.standing(endOf(chain), chain.victims) + sum(chain.victims.map((piece) => outlook.worthOf(piece))),
      act: () => draft.give(kill, from, ...chain.victims.map(({ cell }) => squareOf(cell))),
    }));
  const chops = HEADINGS.flatMap((heading) => {
    const promise = outlook.promiseOf(behindWall(world.board, madman.cell, heading));
    const act = (): void => draft.give(chop, from, must(SIDES[heading]));
    return promise > 0 ? { score: outlook.standing(madman.cell) + weights.chop * weights.sight * promise, act } : [];
  });
  must(leastBy([...moves, ...chains, ...chops], ({ score }) => -score)).act();
}

export function planMadmen(draft: Draft, taste: Taste): void {
  const weights = toTaste(WEIGHTS, taste);
  const exposure = linesOfFire(draft.world);
  for (const madman of sortedBy(draft.world.board.all('madman'), () => taste(1))) {
    if (draft.isOpen && !madman.acted) playMadman(draft, madman, weights, exposure);
  }
}
