import { expect, test } from 'vitest';
import { commands } from '../../../src/commands/list.js';
import { type Shamble, startShamble } from '../../support/shamble.js';
import { failNext } from '../helpers.js';

const isWrite = ({ method, path }) => method === 'PUT' && path.endsWith('/commands');
const idOf = ({ discord }: Shamble, name: string) => discord.world.commands.find((it) => it.name === name)?.id;

/** As an older release would have left them. */
function forgetCommand({ discord: { world } }: Shamble, name: string) {
  world.commands = world.commands.filter((it) => it.name !== name);
}

test('every command has its id, also after a start that finds them unchanged and writes nothing', async () => {
  const shamble = await startShamble();
  const expected = new Map(commands.map(({ name }) => [name, idOf(shamble, name.split(' ')[0]!)]));
  expect(shamble.services.commandIds).toEqual(expected);

  const writes = failNext(shamble, isWrite);
  shamble.discord.world.commands.reverse();
  await shamble.restart();
  expect(writes).toEqual([]);
  expect(shamble.services.commandIds).toEqual(expected);
});

test('a command that differs only in a limit that we no longer set is written again', async () => {
  const shamble = await startShamble();
  const option = () => shamble.discord.world.commands.find(({ name }) => name === 'do')!.options![0]!;
  option().min_length = 7;
  await shamble.restart();
  expect(option().min_length).toBeUndefined();
});

test('the commands are for servers that have the bot, though a new application can be installed by people too', async () => {
  const { discord } = await startShamble();
  expect(discord.world.portal.integrationTypes).toEqual([0, 1]);
  expect(new Set(discord.world.commands.flatMap((it) => it.integration_types))).toEqual(new Set([0]));
});

test('with Activities on, the Entry Point command is carried over', async () => {
  const shamble = await startShamble();
  shamble.discord.world.portal.activities = true;
  forgetCommand(shamble, 'turn');
  const writes = failNext(shamble, isWrite);
  await shamble.restart();
  await shamble.restart();
  expect(writes).toHaveLength(1);
  expect(idOf(shamble, 'turn')).toBeDefined();
  expect(shamble.services.commandIds.has('launch')).toBe(false);
});

test.each(['500-before', 30034, '429-long'] as const)(
  'when registering fails with %s, the bot plays with the commands that it had, and knows their ids',
  async (fault) => {
    const shamble = await startShamble();
    forgetCommand(shamble, 'turn');
    shamble.discord.faults.onRequest = (request) => (isWrite(request) ? fault : undefined);
    await shamble.restart();
    expect((await shamble.slash(shamble.users[0], 'game new', { game: 'stomp' })).content).toMatch(/lobby is open/);
    expect(shamble.posts()).toHaveLength(1);
    expect(shamble.services.commandIds.get('game new')).toBe(idOf(shamble, 'game'));
    expect(shamble.services.commandIds.has('turn')).toBe(false);
  },
);

test('a registration that failed is tried again', async () => {
  const shamble = await startShamble();
  forgetCommand(shamble, 'turn');
  failNext(shamble, isWrite, 30034);
  await shamble.restart();
  const id = await shamble.discord.waitFor(() => idOf(shamble, 'turn'));
  await expect.poll(() => shamble.services.commandIds.get('turn')).toBe(id);
});
