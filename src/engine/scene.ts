import type { Side, Size, Square } from './grid.js';

/** A board as data. The picture and the text board are both made from it, and it is stored for replays. */
export interface Scene extends Size {
  readonly title: string;
  /** A few words, such as "Round 3 of 30". */
  readonly status: string;
  /** One string a row, top row first; each character is a key of `grounds`, and a space is off the board. */
  readonly terrain: readonly string[];
  readonly grounds: Readonly<Record<string, Ground>>;
  readonly edges: readonly Edge[];
  readonly places: readonly Place[];
  readonly factions: Readonly<Record<string, Faction>>;
  readonly tokens: readonly Token[];
  readonly marks: readonly Mark[];
  readonly cards: readonly Card[];
  readonly legend: readonly LegendEntry[];
}

/** The name of an icon in the game-icons.net set, such as `shambling-zombie`. */
export type Icon = string;

export type Colour = 'green' | 'blue' | 'orange' | 'purple' | 'red' | 'yellow' | 'teal' | 'pink' | 'white' | 'grey';

export interface Ground {
  /** A `roof` is a solid block, where no piece goes. */
  readonly look:
    | 'roof'
    | 'forest'
    | 'grass'
    | 'dirt'
    | 'street'
    | 'paving'
    | 'wood'
    | 'tile'
    | 'carpet'
    | 'rubble'
    | 'water'
    | 'landing';
  /** Said in the text board. Leave it out for ground that plays no part. */
  readonly name?: string;
  /** A wash of colour, for a place under a rule: an overrun room, a seized building. */
  readonly tint?: Colour;
  /** Out of sight, or unlit. */
  readonly dark?: boolean;
}

/** One side of a square. */
export interface Edge {
  readonly at: Square;
  readonly side: Side;
  readonly kind: 'wall' | 'built' | 'broken' | 'door' | 'open-door' | 'locked-door' | 'window' | 'exit';
}

/** A named rectangle: a room, a building. `/board` can zoom to it. */
export interface Place {
  readonly name: string;
  /** Opposite corners. */
  readonly from: Square;
  readonly to: Square;
  /** Where its caption goes. Without one, it has none. */
  readonly captionAt?: Square;
  /** Shown with the name, such as a count: "4/6". */
  readonly note?: string;
  readonly alert?: boolean;
  /** A key of `factions`, for a place that is a body of pieces. Its caption is a banner in their colour, over them. */
  readonly faction?: string;
  /** Its banner is shown only in a close view. */
  readonly minor?: boolean;
}

/** Sides differ in shape as well as colour. */
export interface Faction {
  /** Said in the text board, where a token's own name does not tell its side. */
  readonly name?: string;
  readonly colour: Colour;
  readonly shape: 'circle' | 'square' | 'hexagon' | 'diamond' | 'shield';
}

export interface Meter {
  /** What is counted, in the plural: "bites". */
  readonly name: string;
  readonly value: number;
  readonly of: number;
}

/** Pieces that share a square are laid out side by side, with its scenery in little beneath them. */
export interface Token {
  /** For a large token, its bottom left square. */
  readonly at: Square;
  readonly size?: Size;
  /** As the text board says it: "Ann", "zombie". */
  readonly name: string;
  readonly icon: Icon;
  /** A key of `factions`. A token without one is scenery, such as a tree, and is drawn without a base. */
  readonly faction?: string;
  /** The colour of scenery. */
  readonly colour?: Colour;
  /** Up to 4 characters, printed on the token. */
  readonly code?: string;
  /** How many figures it stands for. */
  readonly count?: number;
  /** Harm taken, in red. */
  readonly harm?: Meter;
  /** What is left to spend, in gold. */
  readonly energy?: Meter;
  readonly badges?: readonly { readonly icon: Icon; readonly name: string }[];
  /** It has acted, and is drawn dimmer. */
  readonly spent?: boolean;
}

export type Mark =
  /** An arrow through the squares. `forced`: shoved or pushed. `planned`: not yet happened. */
  | {
      readonly kind: 'way';
      readonly squares: readonly Square[];
      readonly colour?: Colour;
      readonly style?: 'forced' | 'planned';
    }
  | { readonly kind: 'attack'; readonly from: Square; readonly to: Square; readonly missed?: boolean }
  /** One piece grips another. */
  | { readonly kind: 'link'; readonly from: Square; readonly to: Square }
  | { readonly kind: 'area'; readonly squares: readonly Square[]; readonly colour: Colour }
  | { readonly kind: 'arrived' | 'removed' | 'selected'; readonly at: Square }
  /** Something that can be chosen, with its number or name. */
  | { readonly kind: 'choice'; readonly at: Square; readonly label?: string }
  | { readonly kind: 'dice'; readonly at: Square; readonly faces: readonly number[]; readonly colour?: Colour };

/** A panel beside the board: a survivor, a unit, a side's standing. */
export interface Card {
  readonly title: string;
  readonly icon: Icon;
  readonly faction?: string;
  /** Short lines of text. */
  readonly lines?: readonly string[];
  readonly harm?: Meter;
  readonly energy?: Meter;
  /** A long scale, such as experience or the night, with the values at which a new stage begins. */
  readonly track?: Meter & { readonly stages?: readonly { readonly from: number; readonly colour: Colour }[] };
  /** Rows of things carried; `null` is an empty slot. */
  readonly slots?: readonly {
    readonly name: string;
    readonly items: readonly ({ readonly icon: Icon; readonly name: string } | null)[];
  }[];
  /** It is this one's turn. */
  readonly active?: boolean;
}

export type LegendEntry = { readonly name: string } & (
  | { readonly icon: Icon; readonly faction?: string; readonly colour?: Colour }
  | { readonly edge: Edge['kind'] }
  /** A key of `grounds`. */
  | { readonly ground: string }
);

export function withMarks(scene: Scene, marks: readonly Mark[]): Scene {
  return { ...scene, marks: [...scene.marks, ...marks] };
}

export function squaresMarked(mark: Mark): readonly Square[] {
  if ('squares' in mark) return mark.squares;
  return 'at' in mark ? [mark.at] : [mark.from, mark.to];
}
