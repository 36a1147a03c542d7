import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../../src/store/backup.js';
import { forget, openNextMission } from '../../../src/tables/index.js';
import { DAY } from '../../../src/util/time.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { accept, fileOf, pick, postWith, SHORT_WALK, start, walkOut } from '../../support/campaigns.js';
import { order } from '../../support/club.js';
import { sql } from '../../support/databases.js';
import { scratchFolder } from '../../support/services.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

/** Ada and Bea, at the start of the first mission. */
async function begun(values = {}) {
  withoutDrawing();
  const shamble = await startShamble({ channels: ['other'] });
  const [ada, bea, cy] = shamble.users;
  await shamble.slash(ada, 'campaign new', { file: fileOf(SHORT_WALK), invite: bea, ...values });
  for (const user of shamble.users) user.channel = shamble.discord.threads[0] ?? user.channel;
  await accept(shamble, bea);
  await start(shamble, ada);
  const here = ada.channel.id;
  const abandon = async () => {
    const question = await shamble.slash(ada, 'game abandon');
    await shamble.click(ada, question, 'Abandon it');
    return question.content;
  };
  const lose = async () => {
    for (let user = await shamble.awaited(here); user; user = await shamble.awaited(here))
      await order(shamble, user, here, 'end');
  };
  const people = async () => {
    const { seats, proposals } = (await shamble.table(here)).table;
    return { seated: seats.flatMap(({ players }) => players), invited: proposals.map(({ change }) => change.user) };
  };
  return { shamble, ada, bea, cy, here, abandon, lose, people };
}

test('taps that come together open one lobby in the campaign’s thread, and seat everyone who tapped', async () => {
  const { shamble, ada, bea, cy, here, lose, people } = await begun({ thread: true });
  await lose();
  const post = shamble.lastPost(here);
  expect((await shamble.click(cy, post, 'Next mission')).content).toContain('Only its players');
  await Promise.all([ada, bea, ada].map((user) => user.click(post, 'Next mission', { twice: true })));
  await shamble.settle();
  expect(await people()).toEqual({ seated: [ada.id, bea.id], invited: [] });
  expect(await shamble.services.store.tables.recentIn(here, 9)).toHaveLength(2);
  expect(shamble.discord.threads).toHaveLength(1);

  await start(shamble, (await shamble.table(here)).table.host === ada.id ? ada : bea);
  await lose();
  const late = await shamble.click(ada, post, 'Next mission');
  expect(late.content).toContain('Next: **Home**');
  expect(await shamble.services.store.tables.recentIn(here, 9)).toHaveLength(2);
});

test('a second process that read the same table gets the first one’s lobby, wherever it meant to open it', async () => {
  const { shamble, ada, bea, here, lose } = await begun();
  await lose();
  const latest = await shamble.table();
  const open = ({ id: userId }, channel: string) =>
    openNextMission(shamble.services, latest, { userId, requestId: userId, moderates: false }, 'dogs', () =>
      Promise.resolve(channel),
    );
  const first = await open(ada, here);
  expect(await open(bea, shamble.channels[0]!.id)).toMatchObject({
    isNew: false,
    table: { id: first.table.id, channelId: here, host: ada.id },
  });
});

test('a false start is played again, and a mission that is abandoned later is lost', async () => {
  const { shamble, ada, bea, here, abandon } = await begun();
  expect(await abandon()).not.toContain('loss');
  expect(shamble.lastPost().content).toMatch(/does not count.*First Street/s);
  await shamble.slash(ada, 'game rematch');
  await accept(shamble, bea);
  await start(shamble, ada);
  await order(shamble, ada, here, 'take Mara; end');
  expect(await abandon()).toContain('loss');
  expect(shamble.lastPost().content).toMatch(/counts as lost.*driven into the alley.*The Alley/s);
  expect((await shamble.slash(bea, 'campaign show')).content).toMatch(/Mara: 4 experience, shotgun/);
});

test('a mission in which a card has been seen is no false start', async () => {
  const { shamble, ada, here, abandon } = await begun();
  await order(shamble, ada, here, 'move Mara a2; search Mara');
  expect(await abandon()).toContain('loss');
  expect(shamble.lastPost().content).toContain('counts as lost');
});

test('whoever opens the next lobby cannot go on without the others until they have had a turn’s time', async () => {
  const { shamble, ada, bea, lose, people } = await begun();
  await lose();
  await shamble.slash(bea, 'campaign next');
  await shamble.slash(bea, 'game pace', { pace: 'live' });
  await shamble.pass(DAY - 1);
  for (const answer of [
    await start(shamble, bea),
    await shamble.click(bea, postWith(shamble, 'Decline'), 'Decline'),
    await shamble.slash(bea, 'game bot', { seat: 'Player 1' }),
  ])
    expect(answer.content).toContain(`The campaign waits for an answer from <@${ada.id}>`);
  expect(await people()).toEqual({ seated: [bea.id], invited: [ada.id] });
  await shamble.pass(1);
  expect((await start(shamble, bea)).content).toBe('The game has started.');
});

test.each([
  ['position', "json_set(document, '$.value.state.state', 7)"],
  ['whole document', 'substr(document, 1, length(document) - 9)'],
])('a mission whose %s cannot be read is offered again, with the same party', async (_, damage) => {
  const { shamble, ada, bea, here, lose } = await begun();
  const playNext = async () => {
    await shamble.slash(ada, 'campaign next');
    await accept(shamble, bea);
    await start(shamble, ada);
    return shamble.table();
  };
  await order(shamble, ada, here, 'take Mara');
  await lose();
  const { table, state } = await playNext();
  await order(shamble, ada, here, 'end');
  await sql(shamble.location, `UPDATE GameTable SET document = ${damage} WHERE id = '${table.id}'`);
  await shamble.click(bea, await shamble.slash(bea, 'game abandon'), 'Abandon it');
  const again = await playNext();
  expect(again.table).toMatchObject({ phase: 'running', name: table.name, campaign: { mission: 'dogs', number: 2 } });
  expect(again.state.survivors).toEqual(state.survivors);
  await lose();
  expect((await shamble.slash(bea, 'campaign show')).content).toContain('First Street (lost) → The Alley (lost)');
});

test('a finished mission’s export has no stacked card that was not drawn, and no event that did not happen', async () => {
  const secrets = `    searchDeck: [torch, chainsaw]
    spawnDeck: [{ abomination: 1 }]
    events: [{ objective: a1, text: A trapdoor opens. }]
    won: { story: The road`;
  const { shamble, ada, here, lose } = await begun({
    file: fileOf(SHORT_WALK.replace('    won: { story: The road', secrets)),
  });
  await order(shamble, ada, here, 'move Mara a2; search Mara');
  await lose();
  const [file] = (await shamble.slash(ada, 'game export')).attachments;
  const exported = await (await fetch(file!.url)).text();
  expect(exported).toContain('torch');
  expect(exported).not.toMatch(/chainsaw|abomination|trapdoor/);
});

test('a lobby that lapses loses neither the party nor the people who never answered', async () => {
  const { shamble, ada, bea, cy, lose, people } = await begun();
  await lose();
  await shamble.slash(ada, 'campaign next');
  await shamble.slash(cy, 'game join');
  await shamble.pass(8 * DAY);
  await shamble.click(cy, shamble.lastPost(), 'Next mission');
  expect(await people()).toEqual({ seated: [cy.id], invited: [ada.id, bea.id] });
  expect((await shamble.table()).table).toMatchObject({
    name: 'Short Walk · mission 2',
    campaign: { mission: 'dogs' },
  });
});

test('survivors go with a seat that changes hands, and the first seat need not be refilled', async () => {
  const { shamble, ada, bea, cy, lose, people } = await begun();
  await shamble.slash(bea, 'game replace', { player: cy });
  await shamble.click(cy, postWith(shamble, 'Accept'), 'Accept');
  await lose();
  await shamble.slash(cy, 'campaign next');
  expect(await people()).toEqual({ seated: [cy.id], invited: [ada.id] });
  await shamble.click(ada, postWith(shamble, 'Decline'), 'Decline');
  await shamble.slash(bea, 'game join', { seat: 'Player 3' });
  expect((await start(shamble, cy)).content).toBe('The game has started.');
  const { table, state } = await shamble.table();
  const { seat } = table.seats.find(({ players }) => players[0] === cy.id)!;
  expect(state.survivors.filter((each) => each.seat === seat).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Otis', 'Raj']),
  );
});

test('those who shared a seat are all invited, each to a seat of their own', async () => {
  const { shamble, ada, bea, cy, lose, people } = await begun();
  await shamble.slash(bea, 'game share', { player: cy });
  await shamble.click(cy, postWith(shamble, 'Accept'), 'Accept');
  await lose();
  await shamble.slash(cy, 'campaign next');
  expect(await people()).toEqual({ seated: [cy.id], invited: [ada.id, bea.id] });
});

test('a campaign goes on from a backup, in another channel, and without someone who was forgotten', async () => {
  const { shamble, ada, bea, lose } = await begun();
  await lose();
  await forget(shamble.services, bea.id);
  const backup = join(scratchFolder(), 'backup.jsonl.gz');
  await backUp(shamble.location, backup);
  await shamble.restoreFrom(backup);
  ada.channel = shamble.channels[0]!;
  const shown = await shamble.slash(ada, 'campaign next');
  expect(shown.content).toContain('it moves here');
  await shamble.click(ada, shown, 'Next mission');
  const { row, table } = await shamble.table(ada.channel.id);
  expect(table.campaign).toMatchObject({ mission: 'dogs' });
  expect(row.document).not.toContain(bea.id);
});

test('our own campaign is in the lobby’s menu, and the lobby can go back to a single mission', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'zones' });
  const lobby = () => postWith(shamble, 'Start');
  expect((await pick(shamble, bea, lobby(), 'Campaign: Downriver')).content).toContain('Only the host');
  await pick(shamble, ada, lobby(), 'Campaign: Downriver');
  expect(lobby().content).toContain('**Campaign: Downriver**, mission 1');
  await pick(shamble, ada, lobby(), 'key');
  const { table } = await shamble.table();
  expect([table.campaign, table.settings.scenario, table.settings.options]).toEqual([
    undefined,
    undefined,
    { mission: 'key' },
  ]);
  expect(await shamble.services.store.tables.campaignFile(table.id)).toBeUndefined();
  expect((await shamble.slash(ada, 'campaign show')).content).toContain('No campaign');
});

test('a lobby that was named after its campaign loses the name with it', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'campaign new', { file: fileOf(SHORT_WALK) });
  await pick(shamble, ada, postWith(shamble, 'Start'), 'Campaign: Downriver');
  expect(postWith(shamble, 'Start').content).toMatch(/^## Downriver\n/);
  await pick(shamble, ada, postWith(shamble, 'Start'), 'key');
  expect(postWith(shamble, 'Start').content).toMatch(/^## Dead Zones\n/);
});

test('one can be played alone in a direct message', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  ada.channel = ada.dm;
  await shamble.slash(ada, 'campaign new', { file: fileOf(SHORT_WALK) });
  await start(shamble, ada);
  await walkOut(shamble, ada);
  expect(labelsOf(await shamble.slash(ada, 'campaign next'))).toEqual(['The Alley', 'Home']);
});
