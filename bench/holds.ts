// The longest that the heaviest requests within the limits hold the main thread.
import type { Message } from '../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../src/practice/stand-in/user.js';
import { must } from '../src/util/result.js';
import { checkout } from './builds.js';
import { WAYS_TO_ORDER_A_GROUP } from './groups.js';
import { LARGEST_SCENARIOS, largestArmy } from './large-files.js';
import { type Rig, withRig } from './rig.js';
import { Steps } from './steps.js';
import { awaitedIn, hasButton, openLobby, pass, startGame, startTable, tableIn } from './tables.js';
import { Page, playByTouch, watchEveryTurn } from './touch-board.js';

const PASSES = 4;

/** Presses each button of a fresh panel, for as long as it is the player's turn. */
async function tapEverything(steps: Steps, user: User, openPanel: () => Promise<Message>): Promise<void> {
  for (let index = 0; ; index++) {
    const panel = await openPanel();
    const buttons = controlsOf(panel).filter((control) => 'label' in control && control.custom_id && !control.disabled);
    const button = buttons[index];
    if (!button || !('label' in button) || !hasButton(panel, /Suggest/)) return;
    if (/^End/.test(button.label ?? '')) continue;
    const { message } = await steps.take(`${button.label}`, () => user.click(panel, must(button.custom_id)));
    if (message && hasButton(message, /^Accept$/)) await steps.take('Accept', () => user.click(message, 'Accept'));
  }
}

/** Gives its channel. */
async function startLargest(rig: Rig, steps: Steps, game: string): Promise<string> {
  const scenario = must(LARGEST_SCENARIOS[game]);
  const channel = await steps.take('the lobby', () => openLobby(rig, game, { scenario }));
  for (const user of rig.users.slice(1, 3)) await steps.take('joining', () => user.slash('game join', {}, { channel }));
  await steps.take('the start', () => startGame(rig, channel));
  return channel;
}

async function playLargest(rig: Rig, game: string): Promise<void> {
  const steps = new Steps(rig);
  const channel = await startLargest(rig, steps, game);
  const { user } = must(await awaitedIn(rig, channel));
  const slash = async (name: string, values = {}): Promise<Message> =>
    must((await steps.take(`/${name}`, () => user.slash(name, values, { channel }))).message);
  // While every verb is still open, it only asks.
  const panel = await slash('turn');
  if (hasButton(panel, /^End turn$/)) await steps.take('End turn', () => user.click(panel, 'End turn'));
  await tapEverything(steps, user, () => slash('turn'));
  await slash('board');
  await slash('board', { text: true });
  for (let turn = 0; turn < PASSES && (await awaitedIn(rig, channel)); turn++)
    await steps.take('the end of a turn', () => pass(rig, channel));
  for (const name of ['turn', 'recap', 'replay', 'game export']) await slash(name);
  const awaited = await awaitedIn(rig, channel);
  if (awaited) {
    const { turn } = awaited.table;
    await steps.take('a bot’s turn', async () => {
      await awaited.user.slash('game bot', { seat: awaited.seat }, { channel });
      await rig.untilNo(async () => Number((await tableIn(rig, channel)).table.turn === turn));
      await rig.idle();
    });
  }
  steps.report(`the largest scenario of ${game}`);
}

async function touchLargest(rig: Rig, game: string): Promise<void> {
  const steps = new Steps(rig);
  const channel = await startLargest(rig, new Steps(rig), game);
  for (let turn = 0; turn < PASSES; turn++) {
    const awaited = await awaitedIn(rig, channel);
    if (!awaited) break;
    const page = new Page(steps, (await awaited.user.slash('turn', {}, { channel })).message);
    await playByTouch(page);
    const end = page.board?.seat?.tools?.end;
    if (end) await page.tap('End turn', end);
    await page.press('End turn anyway');
    await rig.idle();
  }
  const onlooker = must(rig.users.at(-1));
  await watchEveryTurn(new Page(steps, (await onlooker.slash('board', {}, { channel })).message));
  steps.report(`the touch board of ${game}`);
}

/** Passes turns until a seat can give one order to several pieces. */
async function awaitCommander(rig: Rig, channel: string): Promise<User | undefined> {
  for (let turn = 0; turn < PASSES; turn++) {
    const { user } = must(await awaitedIn(rig, channel));
    if (hasButton(must((await user.slash('turn', {}, { channel })).message), /^Several…$/)) return user;
    await pass(rig, channel);
  }
  return undefined;
}

async function orderGroups(rig: Rig, game: string): Promise<void> {
  const steps = new Steps(rig);
  for (const give of WAYS_TO_ORDER_A_GROUP) {
    const channel = await startLargest(rig, new Steps(rig), game);
    const user = await awaitCommander(rig, channel);
    if (!user) return;
    await give({ rig, steps, user, channel });
  }
  steps.report(`orders to a group in ${game}`);
}

async function importLargest(rig: Rig): Promise<void> {
  const steps = new Steps(rig);
  const [user] = rig.users;
  const { message } = await steps.take('/army import', () => user.slash('army import', { file: largestArmy() }));
  if (controlsOf(must(message)).length === 0) throw new Error(message?.content);
  for (const name of ['army show', 'army export']) await steps.take(`/${name}`, () => user.slash(name));
  steps.report('the largest army list');
}

export async function measureHolds(games: readonly string[]): Promise<void> {
  await withRig(
    await checkout(),
    async (rig) => {
      for (const game of games) {
        const steps = new Steps(rig);
        await steps.take('its start', () => startTable(rig, game));
        steps.report(`the first game of ${game}`);
        await playLargest(rig, game);
        await touchLargest(rig, game);
        await orderGroups(rig, game);
      }
      await importLargest(rig);
    },
    { probe: true, web: true },
  );
}
