import type { Narration } from '../../../engine/events.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { CARDS, TRIGGERS } from '../content/cards.js';
import { anItem, type ItemId, isGoods } from '../content/items.js';
import type { Event, HeroEvent, TableEvent } from '../events.js';
import { colourOf, sideName } from '../names.js';
import { ZOMBIES } from '../state.js';
import { diceText, FIGHT_NARRATORS } from './fight-narration.js';

type Narrators<E extends Event> = { [T in E['type']]: (event: E & { type: T }) => Narration };

const ITEMS_RULE = 'Searching and items';
const NIGHT_RULE = 'The zombies’ turn';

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
    text: `${hero.name} rolled ${diceText([roll])} for ${counted(steps, 'step')}.`,
    rule: 'A team’s turn',
    weight: 'minor',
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

function shambled({ ways, hungry }: Extract<Event, { type: 'shambled' }>): Narration {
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
    weight: round === rounds ? undefined : 'minor',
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
    text: `The spawn roll was ${diceText(faces)} against ${counted(zombies, 'zombie')}: ${due ? 'more are coming' : 'no more come'}.`,
    rule: NIGHT_RULE,
    weight: 'minor',
  }),
  spawned: ({ faces, squares }) => ({
    text: `${counted(squares.length, 'zombie')} climbed out of the pits ${diceText(faces)}${squares.length < sum(faces) ? ', all that the pool had left' : ''}.`,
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

export function narrate(event: Event): Narration {
  return (NARRATORS[event.type] as (event: Event) => Narration)(event);
}
