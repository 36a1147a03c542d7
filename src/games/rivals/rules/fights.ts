import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { ITEMS } from '../content/items.js';
import type { Play, Thrower } from '../events.js';
import type { Held, Hero } from '../state.js';
import { lose } from './carrying.js';
import { discard } from './decks.js';
import type { Fighter, Fighters, Retry } from './fighters.js';

/** All that a fight needs to know of one side's dice. */
export interface Roll {
  readonly high: number;
  readonly pair: boolean;
}

export type SideIndex = 0 | 1;

export interface Verdict {
  /** `null` for a draw. */
  readonly winner: SideIndex | null;
  /** A hero who wins like this kills a zombie, or wounds a rival. */
  readonly deadly: boolean;
  /** The difference of the highest dice, at least 1. */
  readonly margin: number;
}

export function judge(sides: Fighters, rolls: readonly [Roll, Roll]): Verdict {
  const difference = rolls[0].high - rolls[1].high;
  const lead = difference || Number(sides[0].winsTies) - Number(sides[1].winsTies);
  if (lead === 0) return { winner: null, deadly: false, margin: 0 };
  const winner = lead > 0 ? 0 : 1;
  const { high, pair } = rolls[winner];
  return { winner, deadly: pair || (high === 6 && sides[winner].killsOnSix), margin: Math.abs(lead) };
}

/** The loser's next unused re-roll, and both sides once it is used. There is none after a draw. */
export function nextRetry(
  sides: Fighters,
  { winner }: Verdict,
): { retry: Retry; owner: Fighter; roller: SideIndex; after: Fighters } | undefined {
  if (winner === null) return undefined;
  const loser = winner === 0 ? 1 : 0;
  const owner = sides[loser];
  const [retry, ...retries] = owner.retries;
  if (!retry) return undefined;
  const after: Fighters = loser === 0 ? [{ ...owner, retries }, sides[1]] : [sides[0], { ...owner, retries }];
  return { retry, owner, roller: retry.roller === 'self' ? loser : winner, after };
}

function rollOf({ faces }: Thrower): Roll {
  return { high: Math.max(...faces), pair: unique(faces).length < faces.length };
}

/** Plays an armed card, if there is one. */
function spring(play: Play, { figure }: Fighter, held: Held | undefined): void {
  if (!held) return;
  play.emit({ type: 'sprung', card: must(held.card), by: figure });
  discard(play.state, figure.seat, held);
}

/** Rolls for the first side and then the second, spending the armed cards that come into it. */
export function rollFight(play: Play, fighters: Fighters): Verdict & { throwers: [Thrower, Thrower] } {
  const thrown = ({ figure, dice }: Fighter): Thrower => ({ ...figure, faces: play.dice.d6s(dice, figure.seat) });
  for (const fighter of fighters) spring(play, fighter, fighter.boost);
  const throwers: [Thrower, Thrower] = [thrown(fighters[0]), thrown(fighters[1])];
  for (let sides = fighters; ; ) {
    const verdict = judge(sides, [rollOf(throwers[0]), rollOf(throwers[1])]);
    const next = nextRetry(sides, verdict);
    if (!next) return { ...verdict, throwers };
    const { retry, owner, roller, after } = next;
    spring(play, owner, retry.held);
    play.emit({ type: 'rerolled', by: throwers[roller], cause: retry.cause });
    throwers[roller] = thrown(sides[roller]);
    sides = after;
  }
}

/** After a fight that the hero won, rolls for each of its weapons that can break. */
export function wearWeapons(play: Play, hero: Hero): void {
  for (const item of unique(hero.items)) {
    const { breaksOn } = ITEMS[item];
    if (!breaksOn) continue;
    const roll = play.dice.d6(hero.seat);
    if (roll <= breaksOn) lose(play, hero, { item, cause: 'broke', roll });
  }
}
