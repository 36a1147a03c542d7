// What one server meets while another loads the bot.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Guild } from '../src/practice/stand-in/places.js';
import type { User } from '../src/practice/stand-in/user.js';
import { remindersToCome } from '../src/tables/clocks/deadlines.js';
import { changeTable } from '../src/tables/storage/change.js';
import { range } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { SECOND } from '../src/util/time.js';
import { checkout } from './builds.js';
import { copyGame } from './copies.js';
import { report, timed } from './figures.js';
import { LARGEST_SCENARIOS, SCENARIOS_PAST_LIMITS, swellingZip } from './large-files.js';
import { type Rig, withRig } from './rig.js';
import { startLongGame } from './scale.js';
import { HOLD } from './steps.js';
import { awaitedIn, hasButton, lobbyOfBots, startGame, startTable, tableIn } from './tables.js';

const WAIT = { most: 2000 };
const REMINDER_AFTER = SECOND;
const BETWEEN_REQUESTS = 300;
/** A load that is over sooner is begun again, if it can be. */
const LEAST_TIME = 4 * SECOND;

/** Prepares a load while the bot is idle, and gives the function that begins it and resolves at its end. */
type Load = (rig: Rig) => Promise<() => Promise<unknown>>;

function againAndAgain(request: () => Promise<unknown>): () => Promise<void> {
  return async () => {
    for (const end = Date.now() + LEAST_TIME; Date.now() < end; ) await request();
  };
}

const LOADS: Readonly<Record<string, Load>> = {
  'a ZIP that unpacks to 20 MB'({ users: [user] }) {
    const file = swellingZip();
    return Promise.resolve(againAndAgain(() => user.slash('army import', { file })));
  },
  'scenarios past the limits'({ users: [user] }) {
    const files = Object.entries(SCENARIOS_PAST_LIMITS);
    const upload = (): Promise<unknown> =>
      Promise.all(files.map(([game, scenario]) => user.slash('game new', { game, scenario })));
    return Promise.resolve(againAndAgain(upload));
  },
  async 'eight animations'(rig) {
    const channel = await startLongGame(rig, 12);
    return () => Promise.all(range(8).map(() => rig.users[0].slash('replay', { animate: true }, { channel })));
  },
  async 'a flood in the largest scenario'(rig) {
    const channel = await startTable(rig, 'apocalypse', { scenario: must(LARGEST_SCENARIOS.apocalypse) });
    const { user } = must(await awaitedIn(rig, channel));
    const many = (count: number, name: string, values = {}): Promise<unknown>[] =>
      range(count).map(() => user.slash(name, values, { channel }));
    return () => Promise.all([...many(20, 'turn'), ...many(60, 'board'), ...many(100, 'replay', { animate: true })]);
  },
  async 'export and forget with 1,000 games'(rig) {
    const [user] = rig.users;
    const channel = await startLongGame(rig, 30);
    await user.click(must((await user.slash('game abandon', {}, { channel })).message), 'Abandon it');
    await copyGame(rig, channel, 999, 'the same');
    return async () => {
      const { message } = await user.slash('my export');
      if (must(message).attachments.length === 0) throw new Error(message?.content);
      await user.click(must((await user.slash('my forget')).message), 'Forget me');
    };
  },
  // Last, since the bots play on.
  async '24 tables of hard bots'(rig) {
    // Nobody else may have so many lobbies.
    rig.users[0].moderator = true;
    const channels: string[] = [];
    while (channels.length < 24) channels.push(await lobbyOfBots(rig, 'axe', 'hard'));
    return async () => {
      await Promise.all(channels.map((channel) => startGame(rig, channel)));
      await sleep(LEAST_TIME);
    };
  },
};

interface QuietGame {
  readonly user: User;
  readonly channel: string;
}

/** A game against a bot on another server. Its player is new, since one person's pings are gathered across games. */
async function startQuietGame({ discord }: Rig, guild: Guild): Promise<QuietGame> {
  const [{ id: channel }, user] = [discord.addChannel('quiet', guild), discord.addUser('Neighbour')];
  await user.slash('game new', { game: 'stomp', preset: 'original', seat: 'zombies' }, { channel });
  await user.slash('game bot', { seat: 'survivor-1' }, { channel });
  await user.slash('game start', {}, { channel });
  return { user, channel };
}

/** Sets a turn's clock to just before its reminder. Gives the function that waits for that, and tells how late it was. */
async function setReminder(rig: Rig, channel: string): Promise<() => Promise<number>> {
  const { table } = await tableIn(rig, channel);
  const dueAt = await changeTable(rig.services, table.id, null, (draft) => {
    const wait = must(draft.table.waits[0]);
    wait.clock = { ...wait.clock, left: must(remindersToCome(draft.table, wait)[0]) + REMINDER_AFTER };
    return draft.now + REMINDER_AFTER;
  });
  const before = rig.discord.messagesIn(channel).length;
  return async () => {
    await rig.discord.waitFor(() => rig.discord.messagesIn(channel)[before]);
    return Date.now() - dueAt;
  };
}

/** The time of each of a player's requests, in a new game's first turn. */
async function timeRequests(rig: Rig, { user, channel }: QuietGame): Promise<{ tap: number; suggest: number }> {
  let panel = must(rig.discord.messagesIn(channel).findLast((post) => hasButton(post, /^Take turn/)));
  const tap = await timed(async () => (panel = must((await user.click(panel, /^Take turn/)).message)));
  const suggest = await timed(async () => (panel = must((await user.click(panel, /Suggest/)).message)));
  if (!hasButton(panel, /^Accept$/)) throw new Error(panel.content);
  return { tap, suggest };
}

async function measureUnder(rig: Rig, guild: Guild, name: string, load: Load): Promise<void> {
  const [played, reminded] = [await startQuietGame(rig, guild), await startQuietGame(rig, guild)];
  const begin = await load(rig);
  await rig.idle();
  const reminder = await setReminder(rig, reminded.channel);
  await rig.longestHold();
  let isOver = false;
  const ends = Promise.all([reminder(), begin().finally(() => (isOver = true))]);
  const waits: { tap: number; suggest: number }[] = [];
  for (; !isOver; await sleep(BETWEEN_REQUESTS)) waits.push(await timeRequests(rig, played));
  const [late] = await ends;
  const [tap, suggest] = [Math.max(...waits.map((wait) => wait.tap)), Math.max(...waits.map((wait) => wait.suggest))];
  const detail = `ms: tap ${tap.toFixed(0)}, Suggest ${suggest.toFixed(0)}, reminder ${late}`;
  report(`longest wait under ${name}`, Math.max(tap, suggest, late), detail, WAIT);
  report(`longest hold under ${name}`, await rig.longestHold(), 'ms', HOLD);
}

export async function measureNeighbours(): Promise<void> {
  await withRig(
    await checkout(),
    async (rig) => {
      const guild = rig.discord.addGuild('Quiet');
      for (const [name, load] of Object.entries(LOADS)) await measureUnder(rig, guild, name, load);
    },
    { probe: true },
  );
}
