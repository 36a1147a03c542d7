import type { Mark } from '../../engine/scene.js';
import type { Choice, Order } from '../../engine/verb.js';
import { groupedBy } from '../../util/lists.js';
import { lines, plain, small } from '../format/markup.js';
import { BUTTONS_A_ROW, type Button, inGroupsOf, MENU_SIZE, type MenuItem, type Row } from '../reply.js';
import { hasLargeBoard, type PanelContext, type Screen, stepAction } from './context.js';

const MOST_BUTTONS = 15;
/** The menu item that leads to all choices, by column and then row. */
export const BROWSE = '…';

export interface Choosing {
  /** The verb and the words so far. */
  readonly start: Order;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** The piece's own square, where that can be picked. It comes first, and no mark covers the piece. */
  readonly here: readonly Choice[];
  /** How many rows the choices may take. */
  readonly rows: number;
}

export function labelOf({ label, value }: Choice): string {
  return label ?? value;
}

export function itemOf(choice: Choice, label = labelOf(choice)): MenuItem {
  return { label, value: choice.value, detail: choice.detail };
}

function marksFor(shown: readonly Choice[], numbered: boolean): Mark[] {
  const placed = shown.flatMap(({ at, value }, index) =>
    at ? { at, label: numbered ? String(index + 1) : at === value ? at : '' } : [],
  );
  return Array.from(
    groupedBy(placed, ({ at }) => at),
    ([at, [first]]) => ({ kind: 'choice', at, label: first?.label || undefined }),
  );
}

/** Buttons where they fit, since a menu takes two taps. `hasMore` says that some choices are left to browse for. */
export function choiceScreen(context: PanelContext, choosing: Choosing): Screen & { hasMore: boolean } {
  const { start, prompt, here, rows } = choosing;
  const choices = [...here, ...choosing.choices];
  const room = Math.min(MOST_BUTTONS, rows * BUTTONS_A_ROW);
  const crowded = choices.length > MENU_SIZE;
  const asButtons = choices.length <= room || (crowded && room === MOST_BUTTONS);
  const shown = crowded ? choices.slice(0, MOST_BUTTONS) : choices;
  const marked = shown.slice(here.length);
  const numbered = marked.length > 1 && marked.every(({ at }) => at) && (crowded || hasLargeBoard(context));
  const nameOf = (choice: Choice): string =>
    (numbered && marked.includes(choice) ? `${marked.indexOf(choice) + 1} · ` : '') + labelOf(choice);
  const marks = marksFor(marked, numbered);

  if (!asButtons) {
    const items = shown.map((choice) => itemOf(choice, nameOf(choice)));
    if (crowded) items.unshift({ label: 'Somewhere else…', value: BROWSE });
    return { text: '', marks, rows: [{ prompt, action: stepAction(context, start), items }], hasMore: false };
  }
  const buttons = shown.map(
    (choice): Button => ({
      label: nameOf(choice),
      action: stepAction(context, { ...start, words: [...start.words, choice.value] }),
    }),
  );
  // A button has no room for a detail. Choices that share one share a line.
  const details = groupedBy(
    shown.map((choice) => ({ detail: choice.detail, name: nameOf(choice) })).filter(({ detail }) => detail),
    ({ detail }) => detail,
  );
  const explained = Array.from(details, ([detail, named]) =>
    small(plain(`${named.map(({ name }) => name).join(', ')}: ${detail}`)),
  );
  const laidOut: Row[] = inGroupsOf(BUTTONS_A_ROW, buttons);
  return { text: lines(plain(prompt), ...explained), marks, rows: laidOut, hasMore: crowded };
}
