import { choicesAfter, isAvailable, type Offer, offerAfter, pieceKey } from '../../engine/choices.js';
import { type Choice, END, type Position, takesPiece, type Verb } from '../../engine/verb.js';
import type { Desk } from './desk.js';

export interface Step {
  readonly verb: Verb;
  readonly words: readonly string[];
  readonly offer: Offer;
}

export interface Ability {
  readonly verb: Verb;
  /** The pieces that can do it, if it takes one. */
  readonly pieces: readonly Choice[];
}

/** All that the seat can do now, besides ending its turn. */
export function abilitiesOf({ game, at }: Desk): Ability[] {
  return game.verbs
    .filter((verb) => verb.name !== END && isAvailable(at, verb))
    .map((verb) => ({ verb, pieces: takesPiece(verb) ? [...choicesAfter(at, verb, [])] : [] }));
}

export function piecesAmong(abilities: readonly Ability[]): Choice[] {
  const all = abilities.flatMap(({ pieces }) => pieces);
  return all.filter((piece, index) => all.findIndex((other) => pieceKey(other) === pieceKey(piece)) === index);
}

/** Skips each step that has only one choice. */
export function nextStep(at: Position, verb: Verb, words: readonly string[]): Step {
  const offer = offerAfter(at, verb, words);
  const [only, ...others] = offer.choices;
  return only && others.length === 0 && !offer.complete
    ? nextStep(at, verb, [...words, only.value])
    : { verb, words, offer };
}

export function isWhole({ offer }: Step): boolean {
  return offer.complete && offer.choices.length === 0;
}
