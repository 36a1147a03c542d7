import { candidatesAfter, choicesAfter, isAvailable, pieceKey } from '../../engine/orders/choices.js';
import { type Choice, END, takesPiece, type Verb } from '../../engine/verb.js';
import { unique } from '../../util/lists.js';
import type { PanelContext } from './context.js';

export interface Selection {
  readonly piece?: string;
  /** It was selected by a tap, rather than by having acted last. */
  readonly picked?: boolean;
}

export interface Ability {
  readonly verb: Verb;
  /** The pieces that can do it, if it takes one. */
  readonly pieces: readonly Choice[];
}

export function isSamePiece(piece: Choice, other: Choice | undefined): boolean {
  return other !== undefined && pieceKey(piece) === pieceKey(other);
}

/** All that the seat can do now, besides ending its turn. */
export function abilitiesOf({ game, position }: PanelContext): Ability[] {
  return game.verbs
    .filter((verb) => verb.name !== END && isAvailable(position, verb))
    .map((verb) => ({ verb, pieces: takesPiece(verb) ? [...choicesAfter(position, verb, [])] : [] }));
}

/** In the order of the game's first verb for pieces, so that their buttons stay in place through a turn. */
export function piecesAmong({ game, position }: PanelContext, abilities: readonly Ability[]): Choice[] {
  const usual = game.verbs.find(takesPiece);
  const order = usual && !usual.refuse?.(position) ? Array.from(candidatesAfter(position, usual, []), pieceKey) : [];
  const able = new Map(
    abilities.toReversed().flatMap(({ pieces }) => pieces.map((piece) => [pieceKey(piece), piece] as const)),
  );
  return unique([...order, ...able.keys()]).flatMap((key) => able.get(key) ?? []);
}

/** The piece that was asked for; or else the one that acted last, while it has more to do; or else the next that has. */
export function pieceToSelect(
  pieces: readonly Choice[],
  abilities: readonly Ability[],
  wanted?: Selection,
): Choice | undefined {
  const busy = new Set(abilities.flatMap(({ verb, pieces: able }) => (verb.aside ? [] : able.map(pieceKey))));
  const kept = pieces.find((piece) => pieceKey(piece) === wanted?.piece && (wanted.picked || busy.has(wanted.piece)));
  return kept ?? pieces.find((piece) => busy.has(pieceKey(piece))) ?? pieces[0];
}
