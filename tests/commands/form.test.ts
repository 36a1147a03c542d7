import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { games } from '../../src/games/list.js';
import { fieldsOf } from '../../src/practice/stand-in/modal-limits.js';
import { profileOf } from '../../src/tables/players/preferences.js';
import { startShamble } from '../support/shamble.js';
import { stompTable } from '../support/stomp.js';

async function atForm(command: string) {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const open = async (values = {}) => (await ada.slash(command, values)).modal!;
  const submit = async (entries: object, values = {}) => {
    const { message } = await ada.submit(await open(values), { ...entries });
    await shamble.settle();
    return message!;
  };
  return { shamble, ada, open, submit, profile: () => profileOf(shamble.services, ada.id) };
}

test.each(games)(
  '/game new with no options is a form, in which only the game must be picked: $title',
  async ({ id, balance }) => {
    const { shamble, ada, open, submit } = await atForm('game new');
    await expect(ada.submit(await open(), {})).rejects.toThrow('"Game" needs one of');
    expect((await submit({ game: id })).content).toMatch(/^The lobby is open\./);
    const { table } = await shamble.table();
    expect(table).toMatchObject({
      gameId: id,
      settings: { pace: 'daily', preset: balance.presets.balanced ? 'balanced' : 'original' },
    });
    expect(table.seats.flatMap(({ players }) => players)).toEqual([ada.id]);
  },
);

test('each of its fields counts, and options given without a game are not lost', async () => {
  const { shamble, ada, submit } = await atForm('game new');
  await submit({ game: 'stomp', preset: 'Original', host: true }, { pace: 'relaxed', thread: true });
  const { table } = await shamble.table(shamble.discord.threads[0]!.id);
  expect(table).toMatchObject({ host: ada.id, settings: { pace: 'relaxed', preset: 'original' } });
  expect(table.seats.flatMap(({ players }) => players)).toEqual([]);
  expect((await shamble.slash(ada, 'game new', { options: 'bites: 2' })).content).toMatch(/^Say what to play/);
});

test('where the bot cannot post, that is said before anything is filled in', async () => {
  const { shamble, ada } = await atForm('game new');
  shamble.discord.deny(shamble.discord.channel, ['SendMessages']);
  expect((await shamble.slash(ada, 'game new')).content).toMatch(/^I need the Send Messages/);
});

test('/my settings sets everything at once, opens with it, and leaves alone what is not changed', async () => {
  const { open, submit, profile } = await atForm('my settings');
  await submit({ zone: 'Asia/Tokyo' });
  expect(await profile()).toMatchObject({ timeZone: 'Asia/Tokyo', quiet: { from: 22 * 60, to: 8 * 60 } });

  await submit({ city: 'Kathmandu', quiet: '11pm-7am', away: '15 Jan', reminders: 'The usual, by direct message' });
  const set = await profile();
  expect(set).toMatchObject({ quiet: { from: 23 * 60, to: 7 * 60 }, directReminders: true });
  expect(set.awayUntil).toBe(Date.parse('2027-01-15T00:00+05:45'));
  const shown = fieldsOf(await open()).map(({ component: input }) =>
    'options' in input ? input.options.find((option) => option.default)!.value : input.value,
  );
  expect(shown).toEqual([set.timeZone, undefined, '23:00 to 07:00', '15 Jan 2027', 'dm']);
  await submit({});
  expect(await profile()).toEqual(set);

  await submit({ quiet: '', away: '' });
  expect(await profile()).toEqual({ timeZone: set.timeZone, directReminders: true });
});

test('a mistake in one field loses no other, and a city that is in two places is asked about', async () => {
  const { shamble, ada, submit, profile } = await atForm('my settings');
  await submit({ zone: 'Europe/Berlin' });
  const answer = await submit({ city: 'Cambridge', quiet: 'whenever', away: '15 Jan' });
  expect(answer.content).toMatch(/^\*\*Time zone not changed.*\n\*\*Quiet hours not changed/);
  expect(await profile()).toMatchObject({
    timeZone: 'Europe/Berlin',
    quiet: { from: 22 * 60 },
    awayUntil: expect.any(Number),
  });
  const settled = await shamble.click(ada, answer, /United Kingdom/);
  expect((await profile()).timeZone).toBe('Europe/London');
  expect((await ada.click(settled, 'Change')).modal!.title).toBe('Your settings');
});

test('a form that cannot be made in time is answered within Discord’s 3 seconds all the same', async () => {
  const { shamble, ada } = await atForm('my settings');
  vi.spyOn(shamble.services.store.players, 'byIds').mockImplementationOnce(() => sleep(5000, [], { ref: false }));
  expect((await shamble.slash(ada, 'my settings')).content).toMatch(/too slow to open the form/);
});

test('after a mistake, the Type form comes back with what was typed', async () => {
  const { shamble, ann, pieces } = await stompTable();
  const { modal } = await ann.click(await shamble.slash(ann, 'turn'), 'Type');
  const refusal = (await ann.submit(modal!, { text: 'mvoe c2\nmove b2' })).message!;
  const again = (await ann.click(refusal, 'Correct my orders')).modal!;
  expect(fieldsOf(again)[0]!.component).toMatchObject({ value: expect.stringMatching(/^mvoe c2[;\s]+move b2$/) });
  await ann.submit(again, { text: 'move c2; move b2' });
  expect(await pieces()).toBe('b2 h1 d5 a8');
});
