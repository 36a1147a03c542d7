/** What an ability or an item does for its hero. */
export interface Traits {
  /** More fight dice. */
  readonly dice?: number;
  readonly winsTies?: true;
  /** Rolls again, once a fight, when beaten. */
  readonly rerolls?: true;
  /** A win with a 6 counts as a win with a pair. */
  readonly killsOnSix?: true;
  /** More steps in each go. */
  readonly steps?: number;
  /** Added to each die of a shot. */
  readonly aim?: number;
  /** Added to a gun's range. */
  readonly range?: number;
  /** Added to the length of a push. */
  readonly push?: number;
  /** More items carried. */
  readonly slots?: number;
  /** More cards from each search. */
  readonly finds?: number;
  readonly neverDown?: true;
  readonly seesInDark?: true;
  /** Heals a wound of a team-mate in the same space as the go begins. */
  readonly mends?: true;
}

export interface Described {
  readonly name: string;
  /** What it does, to follow its name and a colon. */
  readonly text: string;
}

export function idsOf<K extends string>(table: Readonly<Record<K, unknown>>): K[] {
  return Object.keys(table) as K[];
}
