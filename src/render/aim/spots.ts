import type { Spot } from '../../engine/aim.js';
import { pointOf, type Square, squareAt, squaresOf } from '../../engine/board/grid.js';
import type { Scene, Token } from '../../engine/scene.js';
import { unique } from '../../util/lists.js';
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

/** The pieces on a spot's square: the one that it names, or else all of them. */
export function piecesAt({ tokens }: Scene, { at, name }: Spot): Token[] {
  const here = tokens.filter(
    (token) => token.faction && (token.size ? squaresUnder(token).includes(at) : token.at === at),
  );
  const named = here.filter((token) => name !== undefined && isCalled(token, name));
  return named.length > 0 ? named : here;
}

/** With the other pieces of their groups. */
export function withGroups({ tokens }: Scene, pieces: readonly Token[]): Token[] {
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
  return unique([...(scene.aim?.selected ?? []).map(({ at }) => at), ...piecesSelected(scene).flatMap(squaresUnder)]);
}

/** The pieces that a player is choosing, moving or aiming at, and those that threaten them. */
export function piecesAimedAt(scene: Scene): Set<Token> {
  const { selected = [], targets = [], threats = [] } = scene.aim ?? {};
  return new Set([...selected, ...targets, ...threats].flatMap((spot) => piecesAt(scene, spot)));
}

export function nameOf(scene: Scene, spot: Spot): string {
  const [piece] = piecesAt(scene, spot);
  return spot.name ?? (piece ? capitalised(piece.group ?? piece.name) : spot.at);
}

/** From the nearest of some squares, as the game measures: "9 away", "14″". */
export function distanceText({ measure }: Scene, from: readonly Square[], to: Square): string {
  const end = pointOf(to);
  const lengths = from.map(pointOf).map(({ x, y }) => {
    const [across, up] = [Math.abs(end.x - x), Math.abs(end.y - y)];
    return measure === 'inches' ? Math.round(Math.hypot(across, up)) : across + up;
  });
  const least = Math.min(...lengths);
  return measure === 'inches' ? `${least}″` : `${least} away`;
}
