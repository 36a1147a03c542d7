// One order to as many pieces as a seat has, in each way that it can be given.
import type { Message } from '../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../src/practice/stand-in/user.js';
import { LONGEST_LINE, MOST_ORDERS } from '../src/tables/play/orders.js';
import { must } from '../src/util/result.js';
import type { Rig } from './rig.js';
import type { Steps } from './steps.js';
import { hasButton, pass, tableIn } from './tables.js';
import { Page } from './touch-board.js';

const BLOCK = /^\d+$/;

/** A seat that has a group to order, and whose turn has just begun. */
export interface Commander {
  readonly rig: Rig;
  readonly steps: Steps;
  readonly user: User;
  readonly channel: string;
}

async function slash({ steps, user, channel }: Commander, name: string, values = {}): Promise<Message> {
  return must((await steps.take(`/${name}`, () => user.slash(name, values, { channel }))).message);
}

async function click({ steps, user }: Commander, panel: Message, label: string | RegExp): Promise<Message> {
  return must((await steps.take(`the panel’s ${String(label)}`, () => user.click(panel, label))).message);
}

async function confirmAll(commander: Commander, first: Message): Promise<void> {
  for (let panel = first; hasButton(panel, /^Do it$/); ) panel = await click(commander, panel, 'Do it');
}

/** Tries each verb with all the pieces, and gives the line of each that they can do. The move stays on the screen. */
async function linesOfGroup(commander: Commander): Promise<{ page: Page; lines: string[] }> {
  const page = new Page(commander.steps, await slash(commander, 'turn'));
  await page.look('a seat’s page');
  for (const label of ['Several…', 'All of them']) await page.press(label);
  const lines: string[] = [];
  for (const { label, tap } of page.buttons.filter(({ tap }) => tap?.do === 'group').reverse()) {
    await page.tap(`the page’s ${label}`, must(tap));
    const { aim, confirms } = must(page.screen);
    const at = aim.targets?.[0]?.at ?? aim.legal?.at(-1);
    if (at && !confirms) await page.tap(`the page’s target for ${label}`, { do: 'square', at });
    const doIt = page.tapOf('Do it');
    if (doIt?.do === 'give') lines.unshift(doIt.line);
  }
  return { page, lines };
}

/** Of the group's orders, as many as a line may hold. */
async function longestLine(commander: Commander): Promise<string> {
  const { lines } = await linesOfGroup(commander);
  const orders = lines.flatMap((line) => line.split('; ')).slice(0, MOST_ORDERS);
  while (orders.join(';').length > LONGEST_LINE) orders.pop();
  return orders.join(';');
}

function labelsOn(panel: Message): string[] {
  return controlsOf(panel).flatMap((control) => ('label' in control && !control.disabled && control.label) || []);
}

/** Picks all of the menu of several pieces, if there is one. */
async function pickAll({ steps, user }: Commander, panel: Message): Promise<Message | undefined> {
  const menu = controlsOf(panel).find((control) => 'options' in control && control.max_values > 1);
  if (!menu || !('options' in menu)) return undefined;
  const values = menu.options.map(({ value }) => value);
  return (await steps.take('the panel’s picking', () => user.select(panel, values, { menu: menu.custom_id }))).message;
}

/** Block by block, if no one menu holds them all. */
async function gatherAll(commander: Commander): Promise<Message> {
  let panel = await click(commander, await slash(commander, 'turn'), 'Several…');
  if (!JSON.stringify(panel).includes('Go on with')) return must(await pickAll(commander, panel));
  for (const block of labelsOn(panel).filter((label) => BLOCK.test(label))) {
    const within = await click(commander, panel, block);
    panel = (await pickAll(commander, within)) ?? (await click(commander, within, 'Back'));
  }
  return click(commander, panel, /^Go on with/);
}

/** Each needs a table of its own. */
export const WAYS_TO_ORDER_A_GROUP: readonly ((commander: Commander) => Promise<void>)[] = [
  async function byTouch(commander) {
    const { page } = await linesOfGroup(commander);
    must(page.tapOf('Do it'), 'an order for the group');
    while (await page.press('Do it', 'the page’s Do it'));
  },
  async function byPanel(commander) {
    let panel = await gatherAll(commander);
    if (hasButton(panel, /^Move$/)) panel = await click(commander, panel, 'Move');
    // A block, and then a square in it.
    while (!hasButton(panel, /^Do it$/)) {
      const place = labelsOn(panel).findLast((label) => /^[a-z]*\d+$/.test(label));
      panel = await click(commander, panel, must(place, 'a square'));
    }
    await confirmAll(commander, panel);
  },
  async function typed(commander) {
    await confirmAll(commander, await slash(commander, 'do', { orders: await longestLine(commander) }));
  },
  async function planned(commander) {
    const { rig, channel, user } = commander;
    const orders = await longestLine(commander);
    // A plan is for the seat's next turn. After a rewind that is this one, in which its orders are still legal.
    const { table } = await tableIn(rig, channel);
    await pass(rig, channel);
    await slash(commander, 'plan', { orders });
    await slash(commander, 'game rewind', { turn: String(table.turn) });
    await rig.idle();
    const question = must(rig.discord.messagesIn(channel).at(-1));
    for (const other of rig.users) if (other !== user) await other.click(question, 'Accept');
    await confirmAll(commander, await click(commander, await slash(commander, 'turn'), 'Play my plan'));
  },
];
