import { expect, test } from 'vitest';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { playByButtons } from '../../support/by-buttons.js';
import { accept, fileOf, pick, postWith, SHORT_WALK, start } from '../../support/campaigns.js';
import { withNames } from '../../support/club.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

const END = [{ verb: 'end', words: [] }];

/** Mara takes what lies at the start. Then all walk on to b1, but for whoever stays. */
const walking =
  (stays?: string) =>
  ({ state }, { seat }) => {
    const own = state.survivors.filter((each) => each.seat === seat && each.at === 'a1' && each.name !== stays);
    if (own.some(({ name }) => name === 'Mara') && state.objectives.length > 0)
      return [{ verb: 'take', words: ['Mara'] }];
    return own[0] ? [{ verb: 'move', words: [own[0].name, 'b1'] }] : END;
  };

test('a group plays three missions by buttons, with a death, a loss, a change of player and a restart', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const named = (text: string) => withNames(text, shamble.users);
  const survivorsOf = async (user) => {
    const { table, state } = await shamble.table();
    const { seat } = table.seats.find(({ players }) => players.includes(user.id))!;
    return state.survivors.filter((each) => each.seat === seat).map(({ name }) => name);
  };

  await shamble.slash(ada, 'campaign new', { file: fileOf(SHORT_WALK), invite: bea });
  expect(named(postWith(shamble, 'Start').content)).toContain('Campaign: Short Walk, mission 1\nThree streets lie');
  await accept(shamble, bea);
  await start(shamble, ada);
  const [adas, beas] = [await survivorsOf(ada), await survivorsOf(bea)];
  await playByButtons(shamble, { wish: walking() });
  expect(labelsOf(shamble.boards().at(-1)!)).not.toContain('Rematch');
  expect(shamble.lastPost().content).toContain('The road forks.');
  expect(labelsOf(shamble.lastPost())).toEqual(['The Alley', 'Home', 'Campaign']);

  // Bea opens the next lobby by one branch, and then thinks better of it.
  const pings = shamble.pingsOf(ada).length;
  expect(named((await shamble.click(bea, shamble.lastPost(), 'Home')).content)).toContain('I have invited Ada');
  expect(shamble.pingsOf(ada)).toHaveLength(pings + 1);
  await pick(shamble, bea, postWith(shamble, 'Start'), 'The Alley');
  await accept(shamble, ada);
  expect(controlsOf(await shamble.click(bea, postWith(shamble, 'Start'), 'What we keep'))).toEqual([]);
  const party = await shamble.click(ada, postWith(shamble, 'Start'), 'What we keep');
  expect(party.content).toContain('Mara: 7 experience, shotgun and vest');
  expect((await pick(shamble, ada, party, ['Mara: shotgun', 'Mara: axe'])).content).toContain('shotgun and axe');

  await shamble.restart();
  await start(shamble, bea);
  expect([await survivorsOf(ada), await survivorsOf(bea)]).toEqual([adas, beas]);
  expect((await shamble.table()).state.survivors[0]).toMatchObject({ name: 'Mara', xp: 7, hands: ['shotgun', 'axe'] });
  expect((await pick(shamble, ada, party, ['Mara: vest'])).content).toContain('can no longer be changed');
  await playByButtons(shamble, { wish: walking('Raj') });
  expect((await shamble.table()).state.dead).toMatchObject([{ name: 'Raj' }]);
  expect(shamble.boards().at(-1)!.content).toContain('Nobody won');

  // Ada, who has the first seat, leaves. Cy joins.
  await shamble.restart();
  await shamble.click(bea, shamble.lastPost(), 'Next mission');
  await shamble.click(ada, postWith(shamble, 'Decline'), 'Decline');
  await shamble.click(cy, postWith(shamble, 'Start'), 'Join');
  await start(shamble, bea);
  expect((await shamble.table()).table.name).toBe('Short Walk · mission 3');
  expect(await survivorsOf(bea)).toContain('Otis');
  expect(await survivorsOf(cy)).toContain('Mara');
  expect([...(await survivorsOf(bea)), ...(await survivorsOf(cy))]).not.toContain('Raj');
  await playByButtons(shamble, { wish: walking() });

  const closing = shamble.lastPost();
  expect(named(closing.content)).toBe(
    '### Short Walk: Home and Dry\nThe kettle is on.\n\nThe campaign is won. Missions won: 2 of 3.',
  );
  expect(closing.attachments).toMatchObject([
    { filename: 'campaign.jpg', description: expect.stringContaining('Raj') },
  ]);
  expect(labelsOf(closing)).toEqual(['Campaign']);
  expect((await shamble.slash(cy, 'campaign next')).content).toContain('First Street (won) → The Alley (lost) → Home');
}, 120_000);
