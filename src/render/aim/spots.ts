import { type Spot, squaresMarked } from '../../engine/aim.js';
import { pointOf, type Square, squareAt, squaresOf } from '../../engine/board/grid.js';
import type { Card, Mark, Scene, Token } from '../../engine/scene.js';
import { groupedBy, unique } from '../../util/lists.js';
import { oncePer } from '../../util/memo.js';
import { capitalised } from '../../util/words.js';

export function squaresUnder({ at, size }: Token): Square[] {
  if (!size) return [at];
  const corner = pointOf(at);
  return squaresOf(size)
    .map(pointOf)
    .map(({ x, y }) => squareAt(corner.x + x, corner.y + y));
}

function isCalled(token: Token, name: string): boolean {
  const words = (text: string): string[] => text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const [own, said] = [words(token.name), words(name)];
  return own.every((word) => said.includes(word)) || said.every((word) => own.includes(word));
}

const piecesBySquare = oncePer((tokens: Scene['tokens']) =>
  groupedBy(
    tokens.flatMap((token) => (token.faction ? squaresUnder(token).map((at) => ({ at, token })) : [])),
    ({ at }) => at,
  ),
);

/** The pieces on a spot's square: the one that it names, or else all of them. */
export function piecesAt({ tokens }: Scene, { at, name }: Spot): Token[] {
  const here = (piecesBySquare(tokens).get(at) ?? []).map(({ token }) => token);
  const named = here.filter((token) => name !== undefined && isCalled(token, name));
  return named.length > 0 ? named : here;
}

/** With the other pieces of their groups. */
function withGroups({ tokens }: Scene, pieces: readonly Token[]): Token[] {
  const groups = new Set(pieces.flatMap(({ group }) => group ?? []));
  return unique([...pieces, ...tokens.filter(({ group }) => group !== undefined && groups.has(group))]);
}

export function piecesSelected(scene: Scene): Token[] {
  return withGroups(
    scene,
    (scene.aim?.selected ?? []).flatMap((spot) => piecesAt(scene, spot)),
  );
}

export function squaresSelected(scene: Scene): Square[] {
  return unique((scene.aim?.selected ?? []).flatMap((spot) => squaresOfSpot(scene, spot)));
}

/** All that a spot stands for: its square, and those of its piece's group. */
export function squaresOfSpot(scene: Scene, spot: Spot): Square[] {
  return unique([spot.at, ...withGroups(scene, piecesAt(scene, spot)).flatMap(squaresUnder)]);
}

/** Where the orders on offer start, and what they attack. */
function endsOf(mark: Mark): Square[] {
  if (mark.kind === 'attack') return [mark.from, mark.to];
  return mark.kind === 'way' ? mark.squares.slice(0, 1) : [];
}

/** The pieces that a player is choosing, moving or aiming at. One stands for a group that is not selected, or they would pile up. */
export function piecesAimedAt(scene: Scene): Set<Token> {
  const { selected = [], targets = [], others = [], marks = [] } = scene.aim ?? {};
  const named = [...selected, ...targets];
  const marked = marks.flatMap(endsOf).flatMap((at) => (named.some((spot) => spot.at === at) ? [] : { at }));
  return new Set([
    ...piecesSelected(scene),
    ...[...targets, ...marked, ...others].flatMap((spot) => piecesAt(scene, spot)),
  ]);
}

/** The selection, all that can be picked, and the orders on offer. None while there is nothing to aim. */
export function squaresAimedAt({ aim = {} }: Scene): Square[] {
  const { selected = [], targets = [], legal = [], blocks = [], marks = [] } = aim;
  if (legal.length + marks.length === 0) return [];
  return [
    ...[...selected, ...targets].map(({ at }) => at),
    ...legal,
    ...blocks.flatMap(({ from, to }) => [from, to]),
    ...marks.flatMap(squaresMarked),
  ];
}

/** The cards of the pieces that are aimed at or are to act, and those that are no side's. */
export function cardsAimedAt(scene: Scene): Card[] {
  const pieces = [...piecesAimedAt(scene)];
  return scene.cards.filter(
    ({ faction, title, active }) => !faction || active || pieces.some((piece) => isCalled(piece, title)),
  );
}

/** A square with no piece on it may stand for a place that has a name, such as a room. */
export function nameOf(scene: Scene, spot: Spot): string {
  const [piece] = piecesAt(scene, spot);
  return piece ? capitalised(piece.group ?? piece.name) : (spot.name ?? spot.at);
}

/** Gives the function that tells how far a square is from the nearest of some, as the game measures. */
export function distanceFrom({ measure }: Scene, from: readonly Square[]): (to: Square) => number {
  const starts = from.map(pointOf);
  return (to) => {
    const end = pointOf(to);
    let least = Infinity;
    for (const start of starts) {
      const across = Math.abs(end.x - start.x);
      const up = Math.abs(end.y - start.y);
      least = Math.min(least, measure === 'inches' ? Math.ceil(Math.sqrt(across ** 2 + up ** 2)) : across + up);
    }
    return least;
  };
}

/** "9 away", "14″" */
export function distanceText(scene: Scene, from: readonly Square[], to: readonly Square[]): string {
  return `${Math.min(...to.map(distanceFrom(scene, from)))}${scene.measure === 'inches' ? '″' : ' away'}`;
}
