import type { Narration } from '../../../engine/events.js';
import type { Mark } from '../../../engine/scene.js';
import { must } from '../../../util/result.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { CARDS } from '../content/cards.js';
import type { FightEvent, Thrower } from '../events.js';
import { colourOf, sideName } from '../names.js';
import { ZOMBIES } from '../state.js';

type Of<T extends FightEvent['type']> = Extract<FightEvent, { type: T }>;

export function diceText(faces: readonly number[]): string {
  return `[${faces.join(' ')}]`;
}

function withDice({ name, faces }: Thrower): string {
  return `${name} ${diceText(faces)}`;
}

function diceMarks(...throwers: Thrower[]): Mark[] {
  return throwers.map(({ at, faces, seat }) => ({ kind: 'dice', at, faces, colour: colourOf(seat) }));
}

function zombieFight({ hero, zombie, down, result }: Of<'zombie-fight'>): Narration {
  const verbs = {
    hit: zombie.name === 'a zombie' ? 'killed' : 'struck',
    fended: 'fended off',
    beaten: 'was beaten by',
  };
  return {
    text: `${withDice(hero)}${down ? ', getting up,' : ''} ${verbs[result]} ${withDice(zombie)} on ${hero.at}.`,
    rule: down ? 'Down' : 'Fighting zombies',
    marks: diceMarks(hero, zombie),
  };
}

function heroFight({ attacker, defender, winner, wounds }: Of<'hero-fight'>): Narration {
  const [first, second] = winner === defender.name ? [defender, attacker] : [attacker, defender];
  const onTie = winner && Math.max(...first.faces) === Math.max(...second.faces) ? ' on the tie' : '';
  return {
    text: `${withDice(first)} ${winner ? 'beat' : 'drew with'} ${withDice(second)}${onTie}${wounds ? ', hard enough to wound' : ''}.`,
    rule: 'Hero against hero',
    marks: diceMarks(attacker, defender),
  };
}

function pushed({ seat, heroes, direction, way, down, standing }: Of<'pushed'>): Narration {
  const pusher = standing ? `By standing order, ${sideName(seat)}` : sideName(seat);
  return {
    text: `${pusher} pushed ${listOf(heroes)} ${way.length - 1} ${direction} to ${way.at(-1)}${down ? ', down among zombies' : ''}.`,
    rule: 'Pushes',
    marks: [{ kind: 'way', squares: [must(way[0]), must(way.at(-1))], colour: colourOf(seat), style: 'forced' }],
  };
}

function shot({ by, with: weapon, target, faces, needed, hits }: Of<'shot'>): Narration {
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

export const FIGHT_NARRATORS: { [T in FightEvent['type']]: (event: Of<T>) => Narration } = {
  attacked: ({ hero, defenders }) => ({
    text: `${hero.name} attacked ${listOf(defenders)} on ${hero.at}.`,
    rule: 'Hero against hero',
  }),
  defended: ({ seat, defenders, standing }) => ({
    text: `${standing ? 'By standing order, ' : ''}${sideName(seat)} had ${listOf(defenders)} fight.`,
    rule: 'Two defenders',
  }),
  sprung: ({ card, by }) => ({
    text: `${sideName(by.seat)} had armed ${CARDS[card].name}${by.seat === ZOMBIES ? '' : `, and ${by.name} used it`}: ${CARDS[card].text}.`,
    rule: 'Cards',
  }),
  rerolled: ({ by, cause }) => ({
    text: `${capitalised(withDice(by))} rolled again (${cause}).`,
    rule: 'Fighting zombies',
    weight: 'minor',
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
    weight: 'major',
  }),
  slain: ({ zombie }) => ({
    text: `${capitalised(zombie.name)} was laid to rest.`,
    rule: 'Wounds and death',
    marks: [{ kind: 'removed', at: zombie.at }],
  }),
};
