import { z } from 'zod';
import type { ReadonlyOf } from '../util/schemas.js';
import type { Aim } from './aim.js';
import { SIDES } from './board/grid.js';

const square = z.string();
const size = z.object({ columns: z.number(), rows: z.number() });

/** The name of an icon in the game-icons.net set, such as `shambling-zombie`. */
export type Icon = string;
const namedIcon = z.object({ icon: z.string(), name: z.string() });

const colour = z.enum(['green', 'blue', 'orange', 'purple', 'red', 'yellow', 'teal', 'pink', 'white', 'grey']);
export type Colour = z.infer<typeof colour>;

/** A `roof` is a solid block, where no piece goes. */
export const LOOKS = [
  'roof',
  'forest',
  'grass',
  'dirt',
  'street',
  'paving',
  'wood',
  'tile',
  'carpet',
  'rubble',
  'water',
  'landing',
] as const;

const ground = z.object({
  look: z.enum(LOOKS),
  /** Said in the text board. Leave it out for ground that plays no part. */
  name: z.string().optional(),
  /** A wash of colour, for a place under a rule: an overrun room, a seized building. */
  tint: colour.optional(),
  /** Out of sight, or unlit. */
  dark: z.boolean().optional(),
});
export type Ground = ReadonlyOf<typeof ground>;

/** One side of a square. */
const edge = z.object({
  at: square,
  side: z.enum(SIDES),
  kind: z.enum(['wall', 'built', 'broken', 'door', 'open-door', 'locked-door', 'window', 'exit']),
});
export type Edge = ReadonlyOf<typeof edge>;

/** A named rectangle: a room, a building. `/board` can zoom to it. */
const place = z.object({
  name: z.string(),
  /** Opposite corners. */
  from: square,
  to: square,
  /** Where its caption goes. Without one, it has none. */
  captionAt: square.optional(),
  /** Shown with the name, such as a count: "4/6". */
  note: z.string().optional(),
  alert: z.boolean().optional(),
  /** A key of `factions`, for a place that is a body of pieces. Its caption is a banner in their colour, over them. */
  faction: z.string().optional(),
  /** Its banner is shown only in a close view, and where it hides little. */
  minor: z.boolean().optional(),
});
export type Place = ReadonlyOf<typeof place>;

/** Sides differ in shape as well as colour. */
const faction = z.object({
  /** Said in the text board, where a token's own name does not tell its side. */
  name: z.string().optional(),
  colour,
  shape: z.enum(['circle', 'square', 'hexagon', 'diamond', 'shield']),
});
export type Faction = ReadonlyOf<typeof faction>;

const meter = z.object({
  /** What is counted, in the plural: "bites". */
  name: z.string(),
  value: z.number(),
  of: z.number(),
});
export type Meter = ReadonlyOf<typeof meter>;

/** Pieces that share a square are laid out side by side, with its scenery in little beneath them. */
const token = z.object({
  /** For a large token, its bottom left square. */
  at: square,
  size: size.optional(),
  /** As the text board says it: "Ann", "zombie". */
  name: z.string(),
  icon: z.string(),
  /** A key of `factions`. A token without one is scenery, such as a tree, and is drawn without a base. */
  faction: z.string().optional(),
  /** The colour of scenery. */
  colour: colour.optional(),
  /** Up to 4 characters, printed on the token. */
  code: z.string().optional(),
  /** One or two letters, written on it in place of its icon. They stay readable where a code is too small. */
  initials: z.string().optional(),
  /** The name of a body of pieces that is selected as one, such as a squad. */
  group: z.string().optional(),
  /** The same key on a vehicle and on all who sit in it. They are drawn together, on one plate. */
  vehicle: z.string().optional(),
  /** A leader or a hero, which is drawn to stand out from the pieces round it. */
  prominent: z.boolean().optional(),
  /** How many figures it stands for. */
  count: z.number().optional(),
  /** Harm taken, in red. */
  harm: meter.optional(),
  /** What is left to spend, in gold. */
  energy: meter.optional(),
  badges: z.array(namedIcon).optional(),
  /** It has acted, and is drawn grey, with a tick. */
  spent: z.boolean().optional(),
});
export type Token = ReadonlyOf<typeof token>;

export const markSchema = z.discriminatedUnion('kind', [
  /** An arrow through the squares. `forced`: shoved or pushed. `planned`: not yet happened. */
  z.object({
    kind: z.literal('way'),
    squares: z.array(square),
    colour: colour.optional(),
    style: z.enum(['forced', 'planned']).optional(),
  }),
  z.object({ kind: z.literal('attack'), from: square, to: square, missed: z.boolean().optional() }),
  /** One piece grips another. */
  z.object({ kind: z.literal('link'), from: square, to: square }),
  z.object({ kind: z.literal('area'), squares: z.array(square), colour }),
  /** A wall that goes up or comes down. */
  z.object({ kind: z.literal('wall'), at: square, side: z.enum(SIDES) }),
  z.object({ kind: z.enum(['arrived', 'removed', 'ring']), at: square }),
  z.object({ kind: z.literal('dice'), at: square, faces: z.array(z.number()), colour: colour.optional() }),
]);
export type Mark = ReadonlyOf<typeof markSchema>;

/** A panel beside the board: a survivor, a unit, a side's standing. */
const card = z.object({
  title: z.string(),
  icon: z.string(),
  faction: z.string().optional(),
  /** Short lines of text. */
  lines: z.array(z.string()).optional(),
  harm: meter.optional(),
  energy: meter.optional(),
  /** A long scale, such as experience or the night, with the values at which a new stage begins. */
  track: meter.extend({ stages: z.array(z.object({ from: z.number(), colour })).optional() }).optional(),
  /** Rows of things carried; `null` is an empty slot. */
  slots: z.array(z.object({ name: z.string(), items: z.array(namedIcon.nullable()) })).optional(),
  /** It is this one's turn. */
  active: z.boolean().optional(),
});
export type Card = ReadonlyOf<typeof card>;

const legendEntry = z.union([
  namedIcon.extend({ faction: z.string().optional(), colour: colour.optional() }),
  z.object({ name: z.string(), edge: edge.shape.kind }),
  /** `ground` is a key of `grounds`. */
  z.object({ name: z.string(), ground: z.string() }),
]);
export type LegendEntry = ReadonlyOf<typeof legendEntry>;

/** A board as data. The picture and the text board are both made from it, and it is stored for replays. */
export const sceneSchema = size.extend({
  title: z.string(),
  /** A few words, such as "Round 3 of 30". */
  status: z.string(),
  /** Distances are straight lines, with a square to the inch. Without it they are steps. */
  measure: z.literal('inches').optional(),
  /** For a picture that is no board, whose squares nobody names. */
  coordinates: z.literal(false).optional(),
  /** One string a row, top row first; each character is a key of `grounds`, and a space is off the board. */
  terrain: z.array(z.string()),
  grounds: z.record(z.string(), ground),
  edges: z.array(edge),
  places: z.array(place),
  factions: z.record(z.string(), faction),
  tokens: z.array(token),
  marks: z.array(markSchema),
  cards: z.array(card),
  legend: z.array(legendEntry),
});
export type Scene = ReadonlyOf<typeof sceneSchema> & { readonly aim?: Aim };

export function withMarks(scene: Scene, marks: readonly Mark[]): Scene {
  return { ...scene, marks: [...scene.marks, ...marks] };
}

export function withAim(scene: Scene, aim: Aim): Scene {
  return { ...scene, aim };
}
