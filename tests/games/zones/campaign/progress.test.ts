import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUpOf } from '../../../../src/engine/campaigns/preview.js';
import {
  afterMission,
  beginCampaign,
  campaignScene,
  choicesIn,
  missionSetUp,
  type Progress,
  progressSchema,
  situationOf,
  withChoice,
} from '../../../../src/engine/campaigns/progress.js';
import { botsWin, listingOf, readUpload } from '../../../../src/engine/campaigns/uploads.js';
import { seededSource } from '../../../../src/engine/chance/dice.js';
import { nameSchema } from '../../../../src/engine/orders/names.js';
import { parseOrder } from '../../../../src/engine/orders/notation.js';
import { applyOrder, startGame } from '../../../../src/engine/play.js';
import { nextRecruit } from '../../../../src/games/zones/content/roster.js';
import { zones } from '../../../../src/games/zones/game.js';
import { altText } from '../../../../src/render/text.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const upload = valueOf(readUpload(zones, readFileSync(new URL('short.yaml', import.meta.url))));
const inputs = { chance: seededSource(1) };
const seated = (...people: string[]) => Object.fromEntries(people.map((who, index) => [`player-${index + 1}`, who]));

function started(progress: Progress, id: string, people: string[]) {
  const setUp = setUpOf(zones, missionSetUp(zones, progress, id, seated(...people)), people.length);
  return startGame(zones, setUp, inputs).state;
}

/** Each order is given by the seat of the survivor whom it names. The result goes through storage. */
function played(progress: Progress, id: string, people: string[], orders: string) {
  let state = started(progress, id, people);
  for (const text of orders.split('; ')) {
    const order = valueOf(parseOrder(zones.verbs, text));
    const seat = state.survivors.find(({ name }) => text.includes(name))?.seat ?? zones.status(state).awaited[0]!.seat;
    state = valueOf(applyOrder(zones, state, seat, order, inputs)).state;
  }
  return progressSchema.parse(JSON.parse(JSON.stringify(afterMission(zones, progress, id, state, seated(...people)))));
}

const begun = beginCampaign(zones, upload as never);
const CROSS = 'move Mara b1; move Otis b1; move Nell b1; move Raj b1';
const crossed = played(begun, 'first', ['ada', 'bo'], `take Mara; take Mara; ${CROSS}`);

test('a win leads to its branch, and a loss leads on', () => {
  expect(situationOf(zones, begun)).toMatchObject({ story: /^Three/, next: [{ id: 'first' }], ending: null });
  expect(situationOf(zones, crossed)).toMatchObject({ next: [{ title: 'The Alley' }, { title: 'Home' }] });
  const lost = situationOf(zones, played(begun, 'first', ['ada'], 'end; end'));
  expect(lost).toMatchObject({ story: 'You are driven into the alley.', next: [{ id: 'dogs' }] });
});

test('survivors keep half their experience and their best two cards, unless others are chosen', () => {
  expect(started(crossed, 'home', ['ada']).survivors[0]).toMatchObject({ xp: 7, hands: ['shotgun', 'vest'] });
  expect(choicesIn(zones, crossed)).toMatchObject([{ key: 'Mara', player: 'ada', most: 2 }]);
  const chosen = valueOf(withChoice(zones, crossed, 'Mara', ['axe-2']));
  expect(started(chosen, 'home', ['ada']).survivors[0]!.hands).toEqual(['axe']);
  expect(reasonOf(withChoice(zones, crossed, 'Mara', ['chainsaw-0']))).toMatch(/no longer/);
  expect(reasonOf(withChoice(zones, crossed, 'Mara', ['shotgun-0', 'vest-1', 'axe-2']))).toMatch(/1 to 2/);
});

test('players get their own survivors back, in whichever seat, and one who joins gets a share', () => {
  const seats = (...people: string[]) => started(crossed, 'home', people).survivors.map(({ seat }) => seat.at(-1));
  expect(seats('bo', 'ada').join('')).toBe('2121');
  expect(seats('cy', 'bo').join('')).toBe('1212');
  expect(seats('ada', 'bo', 'cy').join('')).toBe('1213');
  expect(seats('cy', 'di', 'ed', 'bo', 'ada').join('')).toBe('54123');
});

test('the dead stay dead, a recruit fills the gap, and the last picture has both', () => {
  const mauled = played(crossed, 'dogs', ['ada'], 'move Otis b1; move Nell b1; move Mara b1; end');
  expect(started(mauled, 'home', ['ada']).survivors.map(({ name }) => name)).toEqual(['Mara', 'Otis', 'Nell', 'Ivy']);
  const over = played(mauled, 'home', ['ada'], CROSS.replace('Raj', 'Ivy'));
  expect(situationOf(zones, over)).toMatchObject({ next: [], ending: { title: 'Home and Dry', won: true } });
  const { tokens, places } = campaignScene(zones, over);
  const rowOf = (name: string) => places.find((place) => place.name === name)!.from.slice(1);
  expect(tokens.find(({ name }) => name === 'Raj')).toMatchObject({ faction: 'fallen' });
  expect(tokens.find(({ name }) => name === 'Raj')!.at.slice(1)).toBe(rowOf('The Alley'));
  expect(tokens.filter(({ faction }) => faction === 'living')).toHaveLength(4);
  expect(altText(campaignScene(zones, over))).toBe(
    'Short Walk. Home and Dry. Alive: Mara, Otis, Nell and Ivy. The Alley: Raj fell.',
  );
});

test('a library can list a campaign, and have bots play it', () => {
  expect(listingOf(zones, upload)).toMatchObject({ title: 'Short Walk', missions: 3, map: { title: 'First Street' } });
  expect(botsWin(zones, upload, 2, 1, 0)).toBe(true);
});

test('recruits never run out, and each can be named in an order', () => {
  const names: string[] = [];
  while (names.length < 100) names.push(nextRecruit(names).name);
  expect(names.filter((name) => !nameSchema(12).safeParse(name).success)).toEqual([]);
  expect(new Set(names).size).toBe(100);
});

test('a party that kept no tool gets a crowbar, and one who kept no weapon a pan', () => {
  const mauled = played(
    valueOf(withChoice(zones, crossed, 'Mara', ['vest-1'])),
    'dogs',
    ['ada'],
    'move Mara b1; move Nell b1; move Raj b1; end',
  );
  // Mara left her axe behind, and a wound cost Otis his only card.
  const hands = started(mauled, 'home', ['ada']).survivors.map((survivor) => survivor.hands.join());
  expect(hands).toEqual(['vest,pan', 'pan,crowbar', 'pistol', 'pan']);
});

test('each of many graves has a square of its own in the last picture', () => {
  const fallen = [...'ABCDEFGHIJKLMN'].map((letter) => ({ name: `${letter}o`, mission: 0 }));
  const party = { ...crossed.party, state: { ...(crossed.party.state as object), fallen } };
  const { tokens } = campaignScene(zones, { ...crossed, party });
  expect(new Set(tokens.map(({ at }) => at)).size).toBe(fallen.length + 4);
});
