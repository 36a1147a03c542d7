import type { Choice } from '../../../engine/verb.js';
import { sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { verb } from '../events.js';
import { roomWarning } from '../present/previews.js';
import { COLOURS } from '../present/scene.js';
import type { Piece } from '../rules/board.js';
import {
  type Chain,
  crowdAfter,
  endOf,
  killChain,
  longestChain,
  nextInLine,
  type Obstacle,
  obstacleTo,
} from '../rules/chains.js';
import { HEADINGS, headingTo, roomOf, squareOf } from '../rules/house.js';
import { called, KIND_NAMES, tally } from '../rules/names.js';
import { inWorld, type World, worldAt } from '../rules/world.js';
import { idlePiece, NICKNAMES, onlyFor, readPiece } from './arguments.js';

const ARROWS = ['↑', '→', '↓', '←'];

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  'chain-over': 'comes too late: killing a Campbell ends the chain',
  madman: 'is no victim: madmen spare each other',
  adjacent: 'is adjacent to the victim before: a chain needs a gap',
  guarded: 'cannot be killed while its room holds a zombie',
  ally: 'is on your side',
  'too-many-packs': 'is safe from madmen while so many packs stand',
};

/** With hints, the longest chain comes first. Without, they come by compass point, to give nothing away. */
function nextVictims(world: World, chain: Chain): Choice[] {
  const choices = HEADINGS.flatMap((heading) => {
    const piece = nextInLine(world, chain, heading);
    if (!piece) return [];
    const isHinted = world.options.hints && !obstacleTo(world, chain, piece, heading);
    const longer = { ...chain, victims: [...chain.victims, piece] };
    const best = isHinted ? longestChain(world, longer) : undefined;
    const length = best?.victims.length ?? 0;
    const value = squareOf(piece.cell);
    const label = `${ARROWS[heading]} ${piece.name ?? KIND_NAMES[piece.kind]} ${value}${best ? ` (chain of ${length})` : ''}`;
    const detail =
      crowdAfter(world, longer) >= world.options.threshold ? 'overrun: he dies if he stops there' : undefined;
    return [{ length, choice: { value, label, detail, nickname: piece.name } }];
  });
  return sortedBy(choices, ({ length }) => -length).map(({ choice }) => choice);
}

function whyNotNext(world: World, chain: Chain, piece: Piece): string | undefined {
  const square = squareOf(piece.cell);
  if (piece === chain.madman || chain.victims.includes(piece)) return `By then nobody else is on ${square}.`;
  const heading = headingTo(endOf(chain), piece.cell);
  const from = squareOf(endOf(chain));
  if (heading === undefined) return `${square} is not in a straight line from ${from}.`;
  if (nextInLine(world, chain, heading) !== piece) return `A wall or a piece stands between ${from} and ${square}.`;
  const obstacle = obstacleTo(world, chain, piece, heading);
  return obstacle && `${capitalised(called(piece))} ${OBSTACLES[obstacle]}.`;
}

export const kill = verb({
  name: 'kill',
  summary: 'Send a madman in straight lines from victim to victim',
  rule: 'Chains',
  refuse: onlyFor('madmen', 'kill in chains'),
})
  .arg('from', idlePiece('Who kills?'))
  .list('victims', {
    form: 'square',
    option: 'target',
    prompt: 'Who is the next victim?',
    nicknames: NICKNAMES,
    candidates: (position, { from: madman }, victims) => nextVictims(worldAt(position), { madman, victims }),
    read: readPiece,
    refuse: (position, next, { from: madman }, victims) => whyNotNext(worldAt(position), { madman, victims }, next),
  })
  .does({
    preview(position, { from: madman, victims }) {
      const chain = { madman, victims };
      const squares = victims.map(({ cell }) => squareOf(cell));
      const warning = roomWarning(
        position,
        madman,
        roomOf(endOf(chain)),
        crowdAfter(worldAt(position), chain),
        victims,
      );
      return {
        text: `The chain kills ${tally(victims)}, and ends on ${squares.at(-1)}. ${warning.text ?? ''}`.trim(),
        marks: [
          { kind: 'area', squares, colour: 'red' },
          { kind: 'way', squares: [squareOf(madman.cell), ...squares], colour: COLOURS.madmen, style: 'planned' },
        ],
        ask: warning.ask,
      };
    },
    effect: (play, { from: madman, victims }) => inWorld(play, (world) => killChain(world, { madman, victims })),
  });
