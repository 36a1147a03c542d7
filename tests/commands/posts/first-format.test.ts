import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { storyText } from '../../../src/commands/format/story.js';
import { boardPost } from '../../../src/commands/posts/board.js';
import { games } from '../../../src/games/list.js';
import { chapterFor } from '../../../src/tables/outbox/boards.js';
import { type Chapter, chapterSchema } from '../../../src/tables/play/story.js';
import { expectGlanceable } from '../../support/phone.js';
import { tableInMemory } from '../../support/posted-game.js';

// Up to 30 turns of bots in each game, as version 0.2.0 told them, less their marks and details.
const STORED = JSON.parse(gunzipSync(readFileSync(new URL('stories-0.2.0.json.gz', import.meta.url))).toString());
const chaptersOf = (id: string): Chapter[] => STORED[id].map((each) => chapterFor(null, chapterSchema.parse(each)));
const turnWith = (id: string, pattern: RegExp) =>
  storyText([chaptersOf(id).find(({ label, told }) => label && told.some(({ text }) => pattern.test(text)))!], 2000);

test.each(games)('the waiting posts and the recaps of $title keep to the limits', async (game) => {
  const { table, notices } = await tableInMemory(game, { seed: 1, players: 3, randomness: 0 });
  const board = notices.map(({ notice }) => notice).find((notice) => notice.kind === 'board')!;
  const chapters = chaptersOf(game.id);
  for (const first of chapters.keys()) {
    for (const turns of [1, 6]) {
      const notice = { ...board, preface: undefined, chapters: chapters.slice(first, first + turns) };
      expectGlanceable(boardPost(table, notice).text);
    }
    expectGlanceable(storyText(chapters.slice(first), 2000, { table, reader: table.seats[1] }));
  }
});

test('deaths lead, the zombies have their heading, and their moves are one', () => {
  expect(turnWith('zones', /died on/)).toMatch(/^\*\*[^*]*died on/);
  expect(turnWith('zones', /appeared.*/)).toMatch(/^\*\*Zombies\*\*.* appeared/m);
  expect(turnWith('apocalypse', /came out of the fog/)).toMatch(/^\*\*Zombies\*\*: \d+ grunts came out/m);
  expect(turnWith('rivals', /shambled/).match(/shambled/g)).toHaveLength(1);
  expect(turnWith('stomp', /bitten/)).toMatch(/^\w+ was bitten \(1 of 3\)/);
});
