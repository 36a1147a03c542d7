import type { Narration } from '../../../engine/events.js';
import { sum } from '../../../util/lists.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { named } from '../actors.js';
import type { Fate, Gait } from '../events.js';
import { isBarricade, isHorde } from '../table/units.js';
import { type Of, rolled } from './combat.js';
import { colourOf } from './scene.js';

const GAIT_RULES: Partial<Record<Gait, string>> = {
  'fell back': 'Morale',
  'got out': 'Transports',
  consolidated: 'Fights',
  thrust: 'Unit types',
};

const FATES: Readonly<Record<Fate, string>> = {
  'wiped out': 'perished',
  'fled the table': 'fled the table',
  trapped: 'found no way out, and perished',
  'run down': 'perished in flight',
  'torn down': 'came down',
};

export function spawned({ edges }: Of<'spawned'>): Narration {
  const [drawn, held] = [sum(edges.map((edge) => edge.drawn)), sum(edges.map((edge) => edge.held))];
  const counts = edges.map(({ side, placed }) => `${placed} ${side}`).join(', ');
  const extras = [drawn > 0 && ` Noise had drawn ${drawn}.`, held > 0 && ` ${held} more found no room, and wait.`]
    .filter(Boolean)
    .join('');
  return {
    text: `${counted(sum(edges.map(({ placed }) => placed)), 'grunt')} came out of the fog: ${counts}.${extras}`,
    rule: 'Grunts and hordes',
    detail: edges
      .map(
        ({ side, dice, drawn: more }) =>
          `${capitalised(side)}: rolled ${dice.join('+')}, with ${more} drawn or held back.`,
      )
      .join('\n'),
  };
}

export function moved({ unit, gait, to, inches, dice }: Of<'moved'>): Narration {
  const far = Math.round(inches);
  return {
    text:
      far > 0 ? `${named(unit)} ${gait} ${far}″ to ${to}${rolled(dice)}.` : `${named(unit)} stayed put${rolled(dice)}.`,
    rule: GAIT_RULES[gait] ?? 'Moving',
    marks:
      to === unit.at
        ? []
        : [
            {
              kind: 'way',
              squares: [unit.at, to],
              colour: colourOf(unit.seat),
              ...(gait === 'fell back' && { style: 'forced' }),
            },
          ],
    weight: gait === 'consolidated' ? 'minor' : undefined,
  };
}

export function hordesMoved({ moves }: Of<'hordes-moved'>): Narration {
  const names = moves.map(({ unit }) => unit.name);
  return {
    text: `${names.length > 1 ? 'Hordes' : 'Horde'} ${listOf(names)} shambled closer.`,
    rule: 'Running the zombies',
    marks: moves.flatMap(({ unit, to }) =>
      to === unit.at ? [] : [{ kind: 'way', squares: [unit.at, to], colour: colourOf(unit.seat) }],
    ),
    detail: moves
      .map(({ unit, to, prey, dice }) => `${unit.name} went to ${to}, after ${prey}${rolled(dice)}.`)
      .join('\n'),
  };
}

export function joined({ unit, host, how }: Of<'joined'>): Narration {
  const what = { attached: 'joined', detached: 'left', embarked: 'got into' }[how];
  return { text: `${named(unit)} ${what} ${host.name}.`, rule: how === 'embarked' ? 'Transports' : 'Working together' };
}

export function lost({ unit, how }: Of<'lost'>): Narration {
  const rule = isBarricade(unit) ? 'Barricades' : how === 'wiped out' ? 'Wounds and saves' : 'Morale';
  return {
    text: `${named(unit)} ${FATES[how]}.`,
    rule,
    marks: isHorde(unit) ? [] : [{ kind: 'removed', at: unit.at }],
  };
}

export function built({ unit, dice, barricades }: Of<'built'>): Narration {
  const walls = listOf(barricades.map(({ name, at }) => `${name} on ${at}`));
  return {
    text: `${named(unit)} ${walls ? `put up ${walls}` : 'failed to put up a barricade'}${rolled(dice)}.`,
    rule: 'Barricades',
    marks: barricades.map(({ at }) => ({ kind: 'arrived', at })),
  };
}
