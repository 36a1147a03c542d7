import type { Narration } from '../../../engine/events.js';
import type { Mark } from '../../../engine/scene.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { CARDS, TRIGGERS } from '../content/cards.js';
import { anItem, type ItemId, isGoods } from '../content/items.js';
import type { Event, FightEvent, HeroEvent, TableEvent, Thrower } from '../events.js';
import { colourOf, sideName, ZOMBIES } from '../rules/sides.js';
import { inBrief } from './gists.js';

type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;
type Narrators<E extends Event> = { [T in E['type']]: (event: E & { type: T }) => Narration };

const ITEMS_RULE = 'Searching and items';
const NIGHT_RULE = 'The zombies’ turn';

function diceText(faces: readonly number[]): string {
  return `[${faces.join(' ')}]`;
}

function withDice({ name, faces }: Thrower): string {
  return `${name} ${diceText(faces)}`;
}

function diceMarks(...throwers: Thrower[]): Mark[] {
  return throwers.map(({ at, faces, seat }) => ({ kind: 'dice', at, faces, colour: colourOf(seat) }));
}

function onTie(a: Thrower, b: Thrower): string {
  return Math.max(...a.faces) === Math.max(...b.faces) ? ', on the tie' : '';
}

function zombieFight({ hero, zombie, down, result }: EventOf<'zombie-fight'>): Narration {
  const verbs = {
    hit: zombie.name === 'a zombie' ? 'killed' : 'struck',
    fended: 'fended off',
    beaten: 'was beaten by',
  };
  return {
    text: `${withDice(hero)}${down ? ', getting up,' : ''} ${verbs[result]} ${withDice(zombie)} on ${hero.at}${onTie(hero, zombie)}.`,
    rule: down ? 'Down' : 'Fighting zombies',
    marks: diceMarks(hero, zombie),
  };
}

function heroFight({ attacker, defender, winner, wounds }: EventOf<'hero-fight'>): Narration {
  const [first, second] = winner === defender.name ? [defender, attacker] : [attacker, defender];
  return {
    text: `${withDice(first)} ${winner ? 'beat' : 'drew with'} ${withDice(second)}${winner ? onTie(first, second) : ''}${wounds ? ', hard enough to wound' : ''}.`,
    rule: 'Hero against hero',
    marks: diceMarks(attacker, defender),
  };
}

function pushed({ seat, heroes, direction, way, down, standing }: EventOf<'pushed'>): Narration {
  const pusher = standing ? `By standing order, ${sideName(seat)}` : sideName(seat);
  return {
    text: `${pusher} pushed ${listOf(heroes)} ${way.length - 1} ${direction} to ${way.at(-1)}${down ? ', down among zombies' : ''}.`,
    rule: 'Pushes',
    marks: [{ kind: 'way', squares: [must(way[0]), must(way.at(-1))], colour: colourOf(seat), style: 'forced' }],
  };
}

function shot({ by, with: weapon, target, faces, needed, hits }: EventOf<'shot'>): Narration {
  const deed = weapon === 'firebomb' ? 'threw a firebomb' : `fired the ${weapon}`;
  const result = hits === 0 ? 'missed' : faces.length > 1 ? counted(hits, 'hit') : 'hit';
  return {
    text: `${by.name} ${deed} at ${target.name} on ${target.at}, needing ${needed}+: ${diceText(faces)} ${result}.`,
    rule: 'Shooting',
    marks: [
      { kind: 'attack', from: by.at, to: target.at, missed: hits === 0 },
      ...diceMarks({ ...by, at: target.at, faces }),
    ],
  };
}

const FIGHT_NARRATORS: Narrators<FightEvent> = {
  attacked: ({ hero, defenders }) => ({
    text: `${hero.name} attacked ${listOf(defenders)} on ${hero.at}.`,
    rule: 'Hero against hero',
  }),
  defended({ seat, defenders, standing, odd }) {
    const deed = odd ? `take the odd ${odd > 1 ? 'zombies' : 'zombie'}` : 'fight';
    return {
      text: `${standing ? 'By standing order, ' : ''}${sideName(seat)} had ${listOf(defenders)} ${deed}.`,
      rule: odd ? 'The odd zombie' : 'Two defenders',
      weight: odd ? 'minor' : undefined,
    };
  },
  sprung: ({ card, by }) => ({
    text: `${sideName(by.seat)} had armed ${CARDS[card].name}${by.seat === ZOMBIES ? '' : `, and ${by.name} used it`}: ${CARDS[card].text}.`,
    rule: 'Cards',
  }),
  rerolled: ({ by, cause }) => ({
    text: `${capitalised(by.name)} rolled ${diceText(by.faces)}, and had a re-roll (${cause}).`,
    rule: 'Fighting zombies',
  }),
  'zombie-fight': zombieFight,
  'hero-fight': heroFight,
  pushed,
  'fell-back': ({ hero, to, down }) => ({
    text: `Nobody could be pushed, so ${hero.name} went back to ${to}${down ? ', down among zombies' : ''}.`,
    rule: 'Pushes',
    marks: [{ kind: 'way', squares: [hero.at, to], colour: colourOf(hero.seat), style: 'forced' }],
  }),
  stepped: ({ hero, to }) => ({
    text: `${hero.name} stepped aside to ${to}.`,
    rule: 'Hero against hero',
    marks: [{ kind: 'way', squares: [hero.at, to], colour: colourOf(hero.seat) }],
  }),
  shot,
  wounded: ({ who, wounds, health }) => ({
    text: `${capitalised(who.name)} was wounded: ${wounds} of ${health}.`,
    rule: 'Wounds and death',
  }),
  died: ({ hero }) => ({
    text: `${hero.name} died on ${hero.at}, and rose as a zombie.`,
    rule: 'Wounds and death',
    marks: [{ kind: 'removed', at: hero.at }],
    weight: 'major',
  }),
  slain: ({ zombie }) => ({
    text: `${capitalised(zombie.name)} was laid to rest.`,
    rule: 'Wounds and death',
    marks: [{ kind: 'removed', at: zombie.at }],
  }),
};

function itemsText(items: readonly ItemId[]): string {
  return listOf(
    Array.from(groupedBy(items, String).values(), ([item, ...more]) =>
      item === 'crate' && more.length > 0 ? counted(more.length + 1, 'crate') : anItem(must(item)),
    ),
  );
}

const HERO_NARRATORS: Narrators<HeroEvent> = {
  arrived: ({ hero }) => ({
    text: `${hero.name} joined ${sideName(hero.seat)} on ${hero.at}.`,
    rule: 'Heroes',
    marks: [{ kind: 'arrived', at: hero.at }],
  }),
  activated: ({ hero, roll, steps }) => ({
    text: `${hero.name} rolled ${diceText([roll])}${steps > roll ? `, plus ${steps - roll},` : ''} for ${counted(steps, 'step')}.`,
    rule: 'A team’s turn',
  }),
  moved: ({ hero, way }) => ({
    text: `${hero.name} went from ${hero.at} to ${way.at(-1)}.`,
    rule: 'Moving',
    marks: [{ kind: 'way', squares: way, colour: colourOf(hero.seat) }],
  }),
  found: ({ hero, item, carried }) => ({
    text: `${hero.name} searched and found ${item ? anItem(item) : 'a secret card'}${carried ? '' : ', with no room to carry it'}.`,
    rule: ITEMS_RULE,
    weight: item && isGoods(item) ? 'major' : undefined,
  }),
  took: ({ hero, items }) => ({ text: `${hero.name} picked up ${itemsText(items)}.`, rule: ITEMS_RULE }),
  dropped: ({ hero, items }) => ({ text: `${hero.name} dropped ${itemsText(items)} on ${hero.at}.`, rule: ITEMS_RULE }),
  gave: ({ hero, to, item }) => ({ text: `${hero.name} gave ${to} ${anItem(item)}.`, rule: ITEMS_RULE }),
  lost({ hero, item, cause, roll }) {
    const fate = {
      broke: 'broke',
      empty: 'ran out, and is gone',
      reloaded: 'was used up to save the gun',
      torn: 'took the wound, and is gone',
    };
    return { text: `${hero.name}’s ${item} ${fate[cause]}${roll ? ` ${diceText([roll])}` : ''}.`, rule: 'Items' };
  },
  healed: ({ hero }) => ({ text: `${hero.name} was healed of a wound.`, rule: 'Wounds and death' }),
  delivered: ({ hero, crates, total }) => ({
    text: `${hero.name} brought ${counted(crates, 'crate')} home: ${sideName(hero.seat)} has ${total}.`,
    rule: 'Missions',
    weight: 'major',
  }),
};

function shambled({ ways, hungry }: EventOf<'shambled'>): Narration {
  const ends = unique(ways.map((way) => must(way.at(-1))));
  const where = ends.length > 3 ? 'on' : `to ${listOf(ends)}`;
  const distinct = [...groupedBy(ways, String).values()].map(([way]) => must(way));
  return {
    text: `${counted(ways.length, 'zombie')} ${hungry ? 'smelt the living, and stepped' : 'shambled'} ${where}.`,
    rule: NIGHT_RULE,
    marks: distinct.map((squares) => ({ kind: 'way', squares, colour: colourOf(ZOMBIES) })),
  };
}

const TABLE_NARRATORS: Narrators<TableEvent> = {
  night: ({ round, rounds }) => ({
    text: round === rounds ? 'The last round before dawn began.' : `Round ${round} of ${rounds} began.`,
    rule: 'Turns',
  }),
  dawn: () => ({ text: 'Dawn broke.', rule: 'Missions', weight: 'major' }),
  drew: ({ cards }) => ({ text: `You drew ${listOf(cards.map((card) => CARDS[card].name))}.`, rule: 'Cards' }),
  armed: ({ card, when }) => ({
    text: when ? `You armed ${CARDS[card].name}, to be played ${TRIGGERS[when]}.` : `You disarmed ${CARDS[card].name}.`,
    rule: 'Cards',
  }),
  played: ({ seat, card, target }) => ({
    text: `${sideName(seat)} played ${CARDS[card].name}${target ? ` on ${target}` : ''}: ${CARDS[card].text}.`,
    rule: 'Cards',
  }),
  'spawn-roll': ({ faces, zombies, due }) => ({
    text: `The spawn roll was ${diceText(faces)} against ${counted(zombies, 'zombie')}: ${due ? 'the pits will roll for more' : 'no more come'}.`,
    rule: NIGHT_RULE,
  }),
  spawned: ({ faces, squares }) => ({
    text:
      squares.length > 0
        ? `${counted(squares.length, 'zombie')} climbed out of the pits ${diceText(faces)}${squares.length < sum(faces) ? ', all that the pool had left' : ''}.`
        : `The pits rolled ${diceText(faces)}, but the pool had no zombie left.`,
    rule: NIGHT_RULE,
    marks: unique(squares).map((at) => ({ kind: 'arrived', at })),
  }),
  shambled,
  dragged: ({ hero, to, down }) => ({
    text: `${hero.name} was dragged ${down ? 'down ' : ''}among the zombies on ${to}.`,
    rule: 'Down',
    marks: [{ kind: 'way', squares: [hero.at, to], colour: colourOf(ZOMBIES), style: 'forced' }],
  }),
  'curse-lifted': ({ building, kind }) => ({
    text: `The ${building} is ${kind === 'dark' ? 'lit' : 'open'} again.`,
    rule: 'The zombies’ cards',
  }),
  'pit-opened': ({ at }) => ({
    text: `A new pit opened on ${at}.`,
    rule: 'The zombies’ cards',
    marks: [{ kind: 'arrived', at }],
  }),
};

const NARRATORS = { ...FIGHT_NARRATORS, ...HERO_NARRATORS, ...TABLE_NARRATORS };

function facesOf(event: Event): number[] {
  if (event.type === 'zombie-fight') return [...event.hero.faces, ...event.zombie.faces];
  if (event.type === 'hero-fight') return [...event.attacker.faces, ...event.defender.faces];
  if (event.type === 'rerolled') return event.by.faces;
  if ('roll' in event && event.roll) return [event.roll];
  return 'faces' in event ? event.faces : [];
}

export function narrate(event: Event): Narration {
  return { ...(NARRATORS[event.type] as (event: Event) => Narration)(event), faces: facesOf(event), ...inBrief(event) };
}
