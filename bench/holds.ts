// The longest that the heaviest requests within the limits hold the main thread.
import type { Message } from '../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../src/practice/stand-in/user.js';
import { leastBy } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { checkout } from './builds.js';
import { report } from './figures.js';
import { LARGEST_SCENARIOS, largestArmy } from './large-files.js';
import { type Rig, withRig } from './rig.js';
import { awaitedIn, hasButton, openLobby, pass, startGame, startTable, tableIn } from './tables.js';

export const HOLD = { most: 250 };
const PASSES = 4;

/** Notes the longest hold during each step. */
class Steps {
  readonly #holds: { name: string; ms: number }[] = [];

  constructor(private readonly rig: Rig) {}

  async take<T>(name: string, step: () => Promise<T>): Promise<T> {
    await this.rig.longestHold();
    const result = await step();
    this.#holds.push({ name, ms: await this.rig.longestHold() });
    return result;
  }

  report(what: string): void {
    const { name, ms } = must(leastBy(this.#holds, (hold) => -hold.ms));
    report(`longest hold: ${what}`, ms, `ms, at ${name}`, HOLD);
  }
}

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

async function playLargest(rig: Rig, game: string): Promise<void> {
  const steps = new Steps(rig);
  const scenario = must(LARGEST_SCENARIOS[game]);
  const channel = await steps.take('the lobby', () => openLobby(rig, game, { scenario }));
  for (const user of rig.users.slice(1, 3)) await steps.take('joining', () => user.slash('game join', {}, { channel }));
  await steps.take('the start', () => startGame(rig, channel));
  const { user } = must(await awaitedIn(rig, channel));
  const slash = async (name: string, values = {}): Promise<Message> =>
    must((await steps.take(`/${name}`, () => user.slash(name, values, { channel }))).message);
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
      }
      await importLargest(rig);
    },
    { probe: true },
  );
}
