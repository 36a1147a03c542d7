import { expect, test } from 'vitest';
import { rulebookOf } from '../../../src/commands/help/rulebook.js';
import { games } from '../../../src/games/list.js';
import { verifyRecord } from '../../../src/tables/history/records.js';
import { reasonOf, valueOf } from '../../support/rules.js';
import { labelsOf, type Shamble, startShamble } from '../../support/shamble.js';
import { CLEARING, stompTable } from '../../support/stomp.js';

const fileOf = (shamble: Shamble, { attachments: [file] }: { attachments: { id: string }[] }) =>
  Buffer.from(shamble.discord.files.get(file!.id)!.bytes);

test('/board is private until it is shared, as a picture or as text', async () => {
  const { shamble, guest } = await stompTable();
  const picture = await shamble.slash(guest, 'board', { zoom: 'ann' });
  expect(fileOf(shamble, picture).subarray(6, 10).toString()).toBe('JFIF');
  expect(picture.attachments[0]).toMatchObject({ content_type: 'image/jpeg', width: 1000 });
  const text = await shamble.slash(guest, 'board', { text: true });
  expect(text.content).toMatch(/Ann.*d2/);
  const before = shamble.posts().length;
  await shamble.click(guest, text, 'Share');
  await shamble.click(guest, text, 'Share');
  expect(shamble.posts().slice(before)).toMatchObject([
    { content: expect.stringMatching(/shares the board.*Ann.*d2/s) },
  ]);
});

test('the recap opens the panel, and Why? cites the rules', async () => {
  const { shamble, ann, ben, zed, say } = await stompTable();
  await say(ann, 'do', { orders: 'move c2; end' });
  await say(ben, 'do', { orders: 'move h2; end' });
  await say(zed, 'do', { orders: 'spawn a4; end' });
  const recap = `**For you:** no harm done.\n**Ben** (<@${ben.id}>) ran to h2.\n**Zombies** (<@${zed.id}>): A new zombie came in.`;
  expect(await say(ann, 'recap')).toBe(recap);
  expect((await shamble.click(ann, shamble.lastPost(), 'Take turn')).content.slice(0, recap.length)).toBe(recap);
  const why = await shamble.click(ben, shamble.lastPost(), 'Why?');
  expect(why.content).toContain('A new zombie came in on a4. (Rule: New zombies)');
  expect((await ben.select(why, 'New zombies')).message!.embeds[0]).toMatchObject({
    description: expect.stringContaining('**Ruling:**'),
  });
});

test('every page of every rulebook can be read', async () => {
  const shamble = await startShamble();
  const [reader] = shamble.users;
  for (const game of games) {
    let page = (await reader.slash('rules', { game: game.id })).message!;
    for (const { heading } of rulebookOf(game).toReversed()) {
      page = (await reader.select(page, heading)).message!;
      expect(page.embeds[0]?.title).toBe(heading);
      const { choices } = await reader.autocomplete('rules', { game: game.id, topic: heading }, 'topic');
      expect(choices.map(({ value }) => value)).toContain(heading);
    }
  }
  expect((await shamble.slash(reader, 'rules', { game: 'stomp', topic: 'shove' })).attachments).toHaveLength(1);
});

test.each(games)('/odds and /help answer in $id', async ({ id, advice, lessons }) => {
  const shamble = await startShamble();
  const [player] = shamble.users;
  await shamble.slash(player, 'game new', {
    game: id,
    seat: lessons[0]!.seat,
    pace: 'none',
  });
  while ((await shamble.slash(player, 'game start')).content.startsWith('Nobody plays'))
    await shamble.slash(player, 'game bot');
  expect((await shamble.slash(player, 'odds')).content).toMatch(advice.odds ? /^\*\*Odds\*\*\n.*\d/s : /shows no odds/);
  expect((await shamble.slash(player, 'help')).embeds[0]?.description).toContain('`end`');
});

test('a finished game can be checked, replayed, counted and played again', async () => {
  const pieces = [
    { kind: 'survivor', at: 'd7' },
    { kind: 'zombie', at: 'd8' },
  ];
  const { shamble, ann, zed, guest, say } = await stompTable(
    { ...CLEARING, turn: 'zombies', pieces },
    { options: 'bites: 5' },
  );
  const exported = async () => JSON.parse(fileOf(shamble, await shamble.slash(guest, 'game export')).toString());
  await say(zed, 'do', { orders: 'bite ann; bite ann; end' });
  const { secret } = (await shamble.table()).table;
  const running = await exported();
  expect(JSON.stringify(running)).not.toContain(secret);
  expect(reasonOf(verifyRecord(running))).toMatch(/still running/);
  await say(ann, 'do', { orders: 'shove d8; move c7; end' });
  await say(zed, 'end');
  await say(ann, 'do', { orders: 'move c8; escape' });

  const result = shamble.lastPost();
  expect(result.content).toMatch(new RegExp(`Won:.* Ann \\(<@${ann.id}>\\).*Ann escaped.*${secret}`, 's'));

  const record = await exported();
  expect(shamble.boards()[0]!.content).toContain(valueOf(verifyRecord(record)).commitments[0]);
  const tampered = (change: (copy: typeof record, rolled: { rolls: { value: number }[] }) => unknown) => {
    const copy = structuredClone(record);
    change(
      copy,
      copy.log.findLast(({ rolls }: { rolls: [] }) => rolls.length > 0),
    );
    return reasonOf(verifyRecord(copy));
  };
  expect(tampered((_, { rolls }) => (rolls[0]!.value = (rolls[0]!.value % 6) + 1))).toMatch(
    /^Roll 1, .* but the secret gives/,
  );
  expect(tampered((_, { rolls }) => rolls.pop())).toMatch(/had 2 rolls/);
  expect(tampered((copy) => (copy.secret = secret.replace(/./, 'z')))).toMatch(/does not match/);

  const second = await shamble.click(guest, await shamble.click(guest, result, 'Replay'), 'Next');
  expect(second.content).toMatch(/turn 2 of 5.*Ann dodged/s);
  expect(
    fileOf(shamble, await shamble.click(guest, second, 'Animate'))
      .subarray(0, 3)
      .toString(),
  ).toBe('GIF');

  expect(await say(ann, 'stats')).toContain('0 games played');

  await shamble.click(zed, result, 'Rematch');
  expect(shamble.posts().at(-2)!.content).toMatch(
    new RegExp(`Zombies\\*\\*: kept for <@${ann.id}>\n.*Ann\\*\\*: <@${zed.id}>.*bites: 5`, 's'),
  );
  expect(labelsOf(await shamble.slash(guest, 'replay', { turn: 5 }))).toContain('Previous');
});
