import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { backUp } from '../../../src/store/backup.js';
import { exportGame, forget, isKnown, libraryOf, personalData, reviewServers } from '../../../src/tables/index.js';
import { range } from '../../../src/util/lists.js';
import { DAY } from '../../../src/util/time.js';
import runJob from '../../../src/workers/jobs.js';
import { OverLimit } from '../../../src/workers/limits.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { fileOf, pick, postWith, SHORT_WALK, start, walkOut } from '../../support/campaigns.js';
import { order, withNames } from '../../support/club.js';
import { onThisThread, scratchFolder } from '../../support/services.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

const mission = (title = 'Dash', story = 'Run.') =>
  fileOf(`game: zones
mission: { title: ${JSON.stringify(title)}, story: ${JSON.stringify(story)}, start: a1, goal: { exit: b1 }, rounds: 1 }
map: { rows: [".."] }
searchDeck: [chainsaw, crossbow]
`);

const never = () => new Promise<never>(() => {});

/** By default the bots' trials never end, which must hold up nothing. */
async function opened(botsWin: (input) => Promise<boolean> = never) {
  withoutDrawing();
  const run = (job) => (job.name === 'botsWin' ? botsWin(job.input) : runJob(job).then(structuredClone));
  const shamble = await startShamble({ services: { workers: { ...onThisThread, run } } });
  const [ada, bea, cy] = shamble.users;
  const venue = { guildId: shamble.discord.channel.guild!.id, channelId: shamble.discord.channel.id };
  const add = (user, file = mission(), more = {}) => shamble.slash(user, 'library add', { file, ...more });
  const shown = async (values = {}) =>
    withNames((await shamble.slash(cy, 'library show', values)).content, shamble.users);
  return { shamble, ada, bea, cy, venue, add, shown, entries: () => libraryOf(shamble.services, venue) };
}

test('a mission is picked from the lobby’s menu, and the library learns how its tables fared', async () => {
  const { shamble, ada, bea, add, shown } = await opened();
  expect((await add(ada)).attachments).toMatchObject([{ filename: 'map.jpg' }]);
  await shamble.slash(bea, 'game new', { game: 'zones' });
  const list = await pick(shamble, bea, postWith(shamble, 'Start'), 'From the library…');
  await shamble.click(bea, await pick(shamble, bea, list, 'Dash'), 'Play this');
  expect(postWith(shamble, 'Start').content).toMatch(/Mission: Dash.*original, from the library/s);
  await start(shamble, bea);
  await walkOut(shamble, bea);
  await shamble.click(bea, shamble.lastPost(), 'Rematch');
  await start(shamble, bea);
  await order(shamble, bea, bea.channel.id, 'end');
  // This saves both tables once more.
  await forget(shamble.services, bea.id);
  expect(await shown()).toContain('Dash by Ada\n-# A mission. Bots are still trying it, and tables have won 1 of 2.');
});

test('a stacked deck is in no post, answer or export, even after a rematch', async () => {
  const { shamble, ada, add } = await opened();
  const card = await add(ada);
  await Promise.all([ada.click(card, 'Open a lobby'), ada.click(card, 'Open a lobby')]);
  await shamble.settle();
  expect(shamble.discord.threads).toEqual([]);
  const seen: unknown[] = [card, await personalData(shamble.services, ada.id)];
  for (let game = 0; game < 2; game++) {
    await start(shamble, ada);
    await walkOut(shamble, ada);
    const { table, row } = await shamble.table();
    expect(row.document).toContain('chainsaw');
    seen.push(await exportGame(shamble.services, table));
    await shamble.click(ada, shamble.lastPost(), 'Rematch');
  }
  expect(JSON.stringify([seen, shamble.posts().map(({ content }) => content)])).not.toMatch(/chainsaw|searchDeck/i);
});

test('bots play each game of the measure once, across a restart, and a failure gives no rate', async () => {
  const played: number[] = [];
  let isHeld = true;
  const { shamble, ada, add, shown, entries } = await opened(async (input) => {
    if (input.upload.kind === 'campaign') throw new OverLimit('Too slow.');
    if (isHeld && input.index === 7) return never();
    played.push(input.index);
    return input.index < 10 && runJob({ name: 'botsWin', input });
  });
  await add(ada);
  await vi.waitUntil(() => played.length === 7, 20_000);
  await shamble.settle();
  isHeld = false;
  await shamble.restart();
  await add(ada, fileOf(SHORT_WALK));
  await vi.waitUntil(async () => (await entries()).every(({ bots }) => !bots.isPlaying), 20_000);
  expect(played).toEqual(range(40));
  expect(await shown({ title: 'dash' })).toMatch(/Bots win 25%.*40 times/s);
  expect(await shown({ title: 'Short Walk' })).toContain('Bots could not finish it');
});

test('only its author or a moderator removes an entry, and a campaign from it goes on', async () => {
  const { shamble, ada, bea, cy, add, entries } = await opened();
  await add(ada, fileOf(SHORT_WALK));
  await shamble.slash(bea, 'campaign new', { campaign: 'short walk' });
  const finish = async () => {
    await start(shamble, bea);
    await walkOut(shamble, bea);
    await shamble.click(bea, shamble.lastPost(), 'Home');
    await start(shamble, bea);
    await walkOut(shamble, bea);
    expect(shamble.lastPost().content).toContain('Home and Dry');
    expect(await exportGame(shamble.services, (await shamble.table()).table)).not.toContain('"scenario"');
  };
  await finish();
  expect(await entries()).toMatchObject([{ tables: { won: 1, played: 1 } }]);

  const card = await shamble.slash(bea, 'library show', { title: 'Short Walk' });
  expect(labelsOf(card)).not.toContain('Remove');
  await shamble.slash(bea, 'campaign new', { campaign: 'Short Walk' });
  expect((await shamble.slash(bea, 'library remove', { title: 'Short Walk' })).content).toContain('Only its author');
  cy.moderator = true;
  await shamble.click(cy, await shamble.slash(cy, 'library remove', { title: 'Short Walk' }), 'Remove it');
  expect((await shamble.click(bea, card, 'Open a lobby')).content).toContain('no longer in the library');
  await finish();
});

test('titles are unique, limits are kept, and a long library has pages', async () => {
  const { shamble, ada, bea, add, entries } = await opened();
  await add(ada);
  expect((await add(bea, mission('DASH'), { replace: true })).content).toContain('another title');
  expect((await add(bea, mission('Downriver'))).content).toContain('another title');
  expect((await add(ada)).content).toContain('replace:true');
  expect((await add(ada, fileOf('game: zones\nmap: 3'))).content).toContain('cannot be played yet');
  expect((await add(ada, fileOf('#'.repeat(300_000)))).content).toContain('256 KB');
  for (const number of range(19)) await add(ada, mission(`${'*'.repeat(37)} ${number}`));
  expect((await add(ada, mission('One more'))).content).toContain('20 entries');
  await add(ada, mission('Dash', 'Run faster.'), { replace: true });
  expect((await entries()).filter(({ title }) => title === 'Dash')).toMatchObject([{ story: 'Run faster.' }]);
  const first = await shamble.slash(bea, 'library show');
  expect(first.content.match(/ by /g)).toHaveLength(8);
  expect((await shamble.click(bea, first, 'Older')).content).toContain('2 of 3');

  const row = (await shamble.services.store.library.byId((await entries())[0]!.id))!;
  for (const number of range(80))
    await shamble.services.store.library.add({ ...row, id: `${number}`, key: `${number}`, authorId: '1' });
  expect((await add(bea, mission('Full'))).content).toContain('100 entries');
  bea.channel = bea.dm;
  expect((await add(bea)).content).toContain('belongs to a server');
});

test('an author’s text stays text, in the library and through a campaign', async () => {
  const { shamble, ada, add, shown } = await opened();
  const words = `@everyone <@${ada.id}> [a](https://b.c)`;
  const title = '**x** `/turn` @here';
  const file = SHORT_WALK.replace('Short Walk', JSON.stringify(title))
    .replace('The Alley', JSON.stringify(title))
    .replace(/Three streets lie between you and home\.|The road forks\./g, JSON.stringify(words));
  const texts = [(await add(ada, fileOf(file))).content, await shown()];
  await shamble.slash(ada, 'campaign new', { campaign: title });
  await start(shamble, ada);
  await walkOut(shamble, ada);
  texts.push((await shamble.slash(ada, 'campaign show')).content, ...shamble.posts().map(({ content }) => content));
  expect(texts.join()).toContain('everyone');
  expect(texts.join()).not.toMatch(/@everyone|@here|https:\/\/|\*\*x|(?<!\\)\[a\]|<\/turn/);
});

test('another server sees nothing of it, even by a button’s id', async () => {
  const { shamble, ada, add } = await opened();
  const card = await add(ada);
  const elsewhere = shamble.discord.addChannel('general', shamble.discord.addGuild('Elsewhere'));
  await shamble.restart();
  ada.channel = elsewhere;
  const empty = await shamble.slash(ada, 'library show');
  expect(empty.content).toContain('is empty');
  for (const { custom_id } of controlsOf(card).filter(({ label }) => label !== 'Library')) {
    const answer = await ada.click({ ...card, id: '1', channel_id: elsewhere.id, flags: 0 }, custom_id!);
    expect(answer.message!.content).toContain('no longer in the library');
  }
  expect((await add(ada)).content).toContain('It is in the library');
});

test('entries are backed up, exported, forgotten with their author and deleted with their server', async () => {
  const { shamble, ada, bea, add, entries } = await opened();
  await add(ada);
  await add(bea, mission('Sprint'));
  const before = await entries();
  const backup = join(scratchFolder(), 'backup.jsonl.gz');
  await backUp(shamble.location, backup);
  await shamble.restoreFrom(backup);
  expect(await entries()).toEqual(before);

  expect(await personalData(shamble.services, ada.id)).toMatchObject({ library: [{ title: 'Dash', story: 'Run.' }] });
  expect(await isKnown(shamble.services, ada.id)).toBe(true);
  await forget(shamble.services, ada.id);
  expect(await entries()).toMatchObject([{ title: 'Sprint' }]);
  await reviewServers(shamble.services, () => false);
  await reviewServers({ ...shamble.services, now: () => shamble.clock.now + 90 * DAY }, () => false);
  expect(await entries()).toEqual([]);
});
