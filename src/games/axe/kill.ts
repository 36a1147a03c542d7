import type { Square } from '../../engine/board/grid.js';
import type { Choice } from '../../engine/verb.js';
import { leastBy, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { capitalised } from '../../util/words.js';
import { NICKNAMES, onlyFor, ownPiece, whyActed, whyNobody } from './actors.js';
import { type Chain, chainsFrom, crowdAfter, endOf, isFatal, nextInLine, type Obstacle, obstacleTo } from './chain.js';
import { figureOf } from './events.js';
import { HEADINGS, headingTo, roomOf, squareOf } from './house.js';
import { called, KIND_NAMES, tally } from './names.js';
import { COLOURS } from './scene.js';
import { verb } from './verb.js';
import { roomWarning } from './warnings.js';
import { pieceOn, type World, worldAt } from './world.js';

const HINT_SEARCH = 2000;
const ARROWS = ['↑', '→', '↓', '←'];

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  'chain-over': 'comes too late: killing a Campbell ends the chain',
  madman: 'is no victim: madmen spare each other',
  adjacent: 'is adjacent to the victim before: a chain needs a gap',
  guarded: 'cannot be killed while its room holds a zombie',
  ally: 'is on your side',
  'too-many-packs': 'is safe from madmen while so many packs stand',
};

function chainOf(world: World, from: Square, victims: readonly Square[]): Chain {
  return { madman: pieceOn(world, from), victims: victims.map((square) => pieceOn(world, square)) };
}

/** The longest chain that the search finds and the madman survives: a hint. */
export function longestFrom(world: World, start: Chain): Chain | undefined {
  const survived = [start, ...chainsFrom(world, start, HINT_SEARCH)].filter((chain) => !isFatal(world, chain));
  return leastBy(survived, ({ victims }) => -victims.length);
}

/** Without hints they come by compass point, which gives nothing away. */
function nextVictims(world: World, chain: Chain): Choice[] {
  const choices = HEADINGS.flatMap((heading) => {
    const piece = nextInLine(world, chain, heading);
    if (!piece) return [];
    const isHinted = world.options.hints && !obstacleTo(world, chain, piece, heading);
    const best = isHinted ? longestFrom(world, { ...chain, victims: [...chain.victims, piece] }) : undefined;
    const length = best?.victims.length ?? 0;
    const value = squareOf(piece.cell);
    const label = `${ARROWS[heading]} ${piece.name ?? KIND_NAMES[piece.kind]} ${value}${best ? ` (chain of ${length})` : ''}`;
    return [{ length, choice: { value, label, nickname: piece.name } }];
  });
  return sortedBy(choices, ({ length }) => -length).map(({ choice }) => choice);
}

function whyNotNext(world: World, chain: Chain, square: Square): string | undefined {
  const nobody = whyNobody(world, square);
  if (nobody) return nobody;
  const piece = pieceOn(world, square);
  if (piece === chain.madman || chain.victims.includes(piece)) return `By then nobody else is on ${square}.`;
  const heading = headingTo(endOf(chain), piece.cell);
  const from = squareOf(endOf(chain));
  if (heading === undefined) return `${square} is not in a straight line from ${from}.`;
  if (nextInLine(world, chain, heading) !== piece) return `A wall or a piece stands between ${from} and ${square}.`;
  const obstacle = obstacleTo(world, chain, piece, heading);
  return obstacle && `${capitalised(called(piece))} ${OBSTACLES[obstacle]}.`;
}

export const kill = verb<{ from: Square; victims: readonly Square[] }>({
  name: 'kill',
  summary: 'Send a madman in straight lines from victim to victim',
  rule: 'Chains',
  refuse: onlyFor('madmen', 'kill in chains'),
  args: {
    from: ownPiece('Who kills?', whyActed),
    victims: {
      form: 'square',
      option: 'target',
      prompt: 'Who is the next victim?',
      list: true,
      nicknames: NICKNAMES,
      candidates: (position, { from, victims }) =>
        nextVictims(worldAt(position), chainOf(worldAt(position), from, victims)),
      refuse: (position, { from, victims }) =>
        whyNotNext(worldAt(position), chainOf(worldAt(position), from, victims.slice(0, -1)), must(victims.at(-1))),
    },
  },
  preview(position, { from, victims }) {
    const world = worldAt(position);
    const chain = chainOf(world, from, victims);
    const warning = roomWarning(position, chain.madman, roomOf(endOf(chain)), crowdAfter(world, chain), chain.victims);
    return {
      text: `The chain kills ${tally(chain.victims)}, and ends on ${victims.at(-1)}. ${warning.text ?? ''}`.trim(),
      marks: [
        { kind: 'area', squares: victims, colour: 'red' },
        { kind: 'way', squares: [from, ...victims], colour: COLOURS.madmen, style: 'planned' },
      ],
      ask: warning.ask,
    };
  },
  act(world, { from, victims }) {
    const chain = chainOf(world, from, victims);
    world.tell?.({ type: 'chain', by: figureOf(chain.madman), killed: chain.victims.map(figureOf) });
    for (const victim of chain.victims) world.board.remove(victim);
    world.board.put(chain.madman, endOf(chain));
    chain.madman.acted = true;
  },
});
