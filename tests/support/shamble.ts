import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { startBot } from '../../src/discord/bot.js';
import type { Awaited } from '../../src/engine/game.js';
import type { Message } from '../../src/practice/stand-in/messages.js';
import { StandIn } from '../../src/practice/stand-in/stand-in.js';
import { controlsOf, type User } from '../../src/practice/stand-in/user.js';
import { restore } from '../../src/store/backup.js';
import { sqliteAt } from '../../src/store/location.js';
import { openStore } from '../../src/store/store.js';
import { onDuty, seatById } from '../../src/tables/seats/queries.js';
import type { Services } from '../../src/tables/services.js';
import { tableIn } from '../../src/tables/storage/loading.js';
import { startWeb } from '../../src/web/server.js';
import { checkOpenApi } from './openapi.js';
import { passTime, scratchFolder, testServices } from './services.js';

interface Wishes {
  seed?: number;
  start?: number;
  services?: Partial<Services>;
  commandsPerMinute?: number;
  /** The bytes of a SQLite file to start from. */
  database?: Uint8Array;
  /** The names of more channels, which are there before the bot is. */
  channels?: string[];
  /** Serves the touch board, on a free port of this machine. */
  web?: boolean;
}

export const labelsOf = (message: Message) =>
  controlsOf(message).flatMap((control) => ('label' in control ? (control.label ?? []) : []));
const ACCEPT = 'Accept this list';
export const isBoardPost = (message: Message) => message.attachments.some(({ filename }) => filename === 'board.jpg');

/**
 * The real bot, through discord.js, against the stand-in, on a new database and an injected clock. When the test ends
 * it checks that Discord's limits were kept and that nothing was logged in `errors`.
 */
export async function startShamble({
  services: more,
  commandsPerMinute = 1e6,
  database,
  channels: names = [],
  web: hasWeb,
  ...surroundings
}: Wishes = {}) {
  const { clock, errors, servicesOn } = testServices(surroundings);
  const path = join(scratchFolder(), 'shamble.db');
  if (database) writeFileSync(path, database);
  let location = sqliteAt(path);
  const discord = await StandIn.start({ now: () => clock.now, onRequest: checkOpenApi, keepFiles: 50 });
  const channels = names.map((name) => discord.addChannel(name));
  const boot = async () => {
    const parts = servicesOn(await openStore(location), more);
    const { token, apiUrl } = discord;
    const web = hasWeb ? await startWeb(parts, { host: '127.0.0.1', port: 0, token, commandsPerMinute }) : undefined;
    const services = { ...parts, links: web?.links };
    return { services, web, bot: await startBot(services, { token, apiUrl, commandsPerMinute }) };
  };
  let running = await boot();
  const halt = async () => {
    await running.web?.close();
    await running.bot.stop();
    await running.services.store.close();
  };
  onTestFinished(async () => {
    await halt();
    await discord.close();
    expect([...discord.violations, ...errors]).toEqual([]);
  });

  const users = ['Ada', 'Bea', 'Cy', 'Dee', 'Eli', 'Flo'].map((name) => discord.addUser(name)) as [
    User,
    User,
    User,
    User,
    User,
    User,
  ];
  const shamble = {
    discord,
    users,
    channels,
    location,
    clock,
    errors,
    get services() {
      return running.services;
    },
    get bot() {
      return running.bot;
    },
    /** Waits until all that is due has been played and posted. */
    settle: () => running.bot.settled(),
    pass: (time: number) => passTime(running.services, clock, time, shamble.settle),
    async restart(downFor = 0) {
      await halt();
      clock.now += downFor;
      running = await boot();
      await shamble.settle();
    },
    /** Stops the bot, restores a backup into a new database, and starts it on that. */
    async restoreFrom(backup: string) {
      await halt();
      shamble.location = location = sqliteAt(join(scratchFolder(), 'restored.db'));
      await restore(location, backup);
      running = await boot();
      await shamble.settle();
    },
    /** The channel's table as it is stored. */
    table: (channel = discord.channel.id) => tableIn(running.services, channel),
    posts: (channel = discord.channel.id) => discord.messagesIn(channel),
    boards: (channel = discord.channel.id) => shamble.posts(channel).filter(isBoardPost),
    lastPost: (channel = discord.channel.id) => shamble.posts(channel).at(-1)!,
    pingsOf: (user: User) => discord.notifications.filter(({ userId }) => userId === user.id),

    /** Runs a slash command, waits for its posts, and gives the private answer. */
    async slash(user: User, name: string, values: Parameters<User['slash']>[1] = {}) {
      const { message } = await user.slash(name, values);
      await shamble.settle();
      return message!;
    },
    async click(user: User, message: Message, label: string | RegExp) {
      const answer = await user.click(message, label);
      await shamble.settle();
      return answer.message!;
    },
    /** Seats people and bots in the order given, the first person as host, and starts by the original rules. `scenario` is a file's data. */
    async startGame(
      game: string,
      seats: Record<string, User | 'bot'>,
      { scenario, ...values }: Record<string, unknown> = {},
    ) {
      const [hostSeat, host] = Object.entries(seats).find(([, holder]) => holder !== 'bot') as [string, User];
      const file = scenario
        ? { scenario: { name: 'scenario.yaml', bytes: Buffer.from(stringify({ game, ...scenario })) } }
        : {};
      expect(
        (await shamble.slash(host, 'game new', { game, seat: hostSeat, preset: 'original', ...file, ...values }))
          .content,
      ).toMatch(/lobby is open/);
      for (const [seat, holder] of Object.entries(seats).filter(([seat]) => seat !== hostSeat)) {
        await (holder === 'bot'
          ? shamble.slash(host, 'game bot', { seat })
          : shamble.slash(holder, 'game join', { seat }));
      }
      // A scenario's own models play only once everybody has accepted them.
      for (const holder of scenario && 'profiles' in scenario ? Object.values(seats) : []) {
        if (holder === 'bot') continue;
        let shown = await shamble.slash(holder, 'army lists');
        while (labelsOf(shown).includes(ACCEPT)) shown = await shamble.click(holder, shown, ACCEPT);
      }
      expect((await shamble.slash(host, 'game start')).content).toBe('The game has started.');
    },
    /** The first person whom the game waits for; nobody once it is over. */
    async awaited(channel = discord.channel.id) {
      const { table } = await shamble.table(channel);
      const [id] = table.waits.flatMap(({ seat }) => onDuty(seatById(table, seat)));
      return users.find((user) => user.id === id);
    },
  };
  return shamble;
}

export type Shamble = Awaited<ReturnType<typeof startShamble>>;
