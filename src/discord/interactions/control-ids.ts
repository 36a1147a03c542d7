import type { MenuAction } from '../../commands/control.js';
import { wordsOfAction } from '../../commands/list.js';
import { hashOfControl, keepControls, keptControl, type Services } from '../../tables/index.js';

const LONGEST_ID = 100;
const KEPT = '~';
/** A word such as `#2` or `#9f3c…` only tells one id from another, or marks a notice. */
const MARK = /^#\w+$/;

/** Turns actions into custom ids. Those that are too long are kept in the database, and travel as a hash. */
export class ControlIds {
  readonly #long: string[] = [];

  of(action: MenuAction, mark?: string): string {
    const text = [...wordsOfAction(action), ...(action.copy === undefined ? [] : [`#${action.copy}`])].join(' ');
    const suffix = mark ? ` #${mark}` : '';
    if (text.length + suffix.length <= LONGEST_ID) return text + suffix;
    this.#long.push(text);
    return KEPT + hashOfControl(text) + suffix;
  }

  keep(services: Services): Promise<void> {
    return keepControls(services, this.#long);
  }
}

/** The words of an id; none if it was kept and has expired. */
export async function wordsOfId(services: Services, id: string): Promise<string[]> {
  const [first = ''] = id.split(' ');
  const text = first.startsWith(KEPT) ? await keptControl(services, first.slice(KEPT.length)) : id;
  return (text ?? '').split(' ').filter((word) => word !== '' && !MARK.test(word));
}
