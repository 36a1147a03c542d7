import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { leastBy } from '../../../util/lists.js';
import { figureOf } from '../events.js';
import type { Piece } from './board.js';
import { roomOf } from './house.js';
import { bury, type World } from './world.js';

/** How many chains are tried for a hint. */
const HINT_SEARCH = 2000;

/** A madman and his victims so far, who are still on the board. */
export interface Chain {
  readonly madman: Piece;
  readonly victims: readonly Piece[];
}

export type Obstacle = 'chain-over' | 'madman' | 'adjacent' | 'guarded' | 'ally' | 'too-many-packs';

export function endOf({ madman, victims }: Chain): Cell {
  return (victims.at(-1) ?? madman).cell;
}

/** The first piece that way from the end of the chain. The madman and his victims so far do not block the line. */
export function nextInLine({ board }: World, chain: Chain, heading: Heading): Piece | undefined {
  for (let cell = endOf(chain); cell !== NOWHERE; ) {
    cell = board.walls.through(cell, heading);
    const piece = board.at(cell);
    if (piece && piece !== chain.madman && !chain.victims.includes(piece)) return piece;
  }
  return undefined;
}

export function areCampbellsPrey({ allied, board, options }: World, victims: readonly Piece[] = []): boolean {
  const packs = board.all('pack').length - victims.filter(({ kind }) => kind === 'pack').length;
  return !allied && packs <= options.bloodlust;
}

/** Whether a zombie is left in the pack's room once the `dead` are gone. */
export function isGuarded({ board }: World, pack: Piece, dead: readonly Piece[]): boolean {
  const room = roomOf(pack.cell);
  return board.zombiesIn(room) > dead.filter(({ kind, cell }) => kind === 'zombie' && roomOf(cell) === room).length;
}

/** What keeps the piece that is next in line that way from being the next victim. */
export function obstacleTo(world: World, { victims }: Chain, piece: Piece, heading: Heading): Obstacle | undefined {
  const last = victims.at(-1);
  if (last?.kind === 'campbell') return 'chain-over';
  if (piece.kind === 'madman') return 'madman';
  if (last && world.board.beside(last.cell, heading) === piece) return 'adjacent';
  if (piece.kind === 'campbell' && !areCampbellsPrey(world, victims)) return world.allied ? 'ally' : 'too-many-packs';
  return piece.kind === 'pack' && isGuarded(world, piece, victims) ? 'guarded' : undefined;
}

/** The zombies and packs left in the room where the chain ends. */
export function crowdAfter({ board }: World, chain: Chain): number {
  const room = roomOf(endOf(chain));
  let crowd = board.crowdIn(room);
  for (const { kind, cell } of chain.victims) if (kind !== 'campbell' && roomOf(cell) === room) crowd--;
  return crowd;
}

/** Whether the madman would end in an overrun room, and die. */
export function isFatal(world: World, chain: Chain): boolean {
  return crowdAfter(world, chain) >= world.options.threshold;
}

/** The longer chains that begin with `start`, depth first, up to a number: a crowded room has millions. */
export function chainsFrom(world: World, start: Chain, most: number): Chain[] {
  const chains: Chain[] = [];
  const extend = (chain: Chain, allowance: number): void => {
    const longer: Chain[] = [];
    for (let heading = 0; heading < 4; heading++) {
      const piece = nextInLine(world, chain, heading);
      if (!piece || obstacleTo(world, chain, piece, heading)) continue;
      longer.push({ madman: chain.madman, victims: [...chain.victims, piece] });
    }
    const limit = chains.length + allowance;
    chains.push(...longer);
    // Each branch gets a share of what is left of the allowance, or the first would use it all.
    for (const [index, next] of longer.entries()) {
      const share = Math.ceil((limit - chains.length) / (longer.length - index));
      if (share > 0) extend(next, share);
    }
  };
  extend(start, most);
  return chains;
}

/** The longest chain that the search finds and the madman survives: a hint. */
export function longestChain(world: World, start: Chain): Chain | undefined {
  const survived = [start, ...chainsFrom(world, start, HINT_SEARCH)].filter((chain) => !isFatal(world, chain));
  return leastBy(survived, ({ victims }) => -victims.length);
}

export function killChain(world: World, chain: Chain): void {
  world.tell?.({ type: 'chain', by: figureOf(chain.madman), killed: chain.victims.map(figureOf) });
  bury(world, chain.victims, ['madmen']);
  world.board.put(chain.madman, endOf(chain));
  chain.madman.acted = true;
}
