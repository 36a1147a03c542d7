import {
  BUILDER_START,
  type BuilderButton,
  type BuilderItem,
  type BuilderMenu,
  type BuilderStep,
} from '../../../../engine/loadout.js';
import { must } from '../../../../util/result.js';
import { capitalised } from '../../../../util/words.js';
import type { Options } from '../../options.js';
import type { Army } from '../army.js';
import { exactly, type Muster } from '../muster.js';

export const MENU_ITEMS = 25;

/** What every screen is drawn from. */
export interface Building {
  readonly army: Army;
  readonly muster: Muster;
  readonly options: Options;
  readonly limit: number;
  /** The limit is a lobby's, and not the list's own. */
  readonly atTable: boolean;
  /** The screen's place, and which part of its long menus it shows. */
  readonly place: string;
  readonly page: number;
}

export type Choice = BuilderItem & Partial<BuilderStep>;

export const BACK: BuilderButton = { key: 'back', label: 'Back', place: BUILDER_START };

/** A menu of which one item is picked. A long one ends in an item that turns the page. No choices give no menu. */
export function menuOf({ place, page }: Building, key: string, prompt: string, all: readonly Choice[]): BuilderMenu[] {
  const size = MENU_ITEMS - 1;
  const pages = all.length > MENU_ITEMS ? Math.ceil(all.length / size) : 1;
  const start = (page % pages) * size;
  const more = { key: '+', label: 'More…', place: `${place}@${(page + 1) % pages}` };
  const items: readonly Choice[] = pages > 1 ? [...all.slice(start, start + size), more] : all;
  const step = ([picked]: readonly string[]): BuilderStep => {
    const choice = must(items.find((item) => item.key === picked));
    return { edit: choice.edit, place: choice.place ?? place };
  };
  return items.length > 0 ? [{ key, prompt, items, step }] : [];
}

/** `fast-attack` as "Fast attack". */
export function titled(slug: string): string {
  return slug === 'hq' ? 'HQ' : capitalised(slug.replaceAll('-', ' '));
}

/** "+12 pts", "−3 pts" or "free". */
export function priced(change: number): string {
  return exactly(change) === 0 ? 'free' : `${change > 0 ? '+' : '−'}${Math.abs(exactly(change))} pts`;
}
