import type { Narration } from '../../../engine/events.js';
import { sum } from '../../../engine/lists.js';
import { capitalised, counted, listOf } from '../../../engine/words.js';
import { named } from '../actors.js';
import type { Event, Fate, Gait } from '../events.js';
import { called, isBarricade, isHorde } from '../table/units.js';
import {
  cast,
  charged,
  damaged,
  drew,
  harmed,
  type Of,
  overwatch,
  plague,
  rolled,
  shot,
  struck,
  tested,
} from './combat.js';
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

function spawned({ edges }: Of<'spawned'>): Narration {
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

function moved({ unit, gait, to, inches, dice }: Of<'moved'>): Narration {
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

function hordesMoved({ moves }: Of<'hordes-moved'>): Narration {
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

function joined({ unit, host, how }: Of<'joined'>): Narration {
  const what = { attached: 'joined', detached: 'left', embarked: 'got into' }[how];
  return { text: `${named(unit)} ${what} ${host.name}.`, rule: how === 'embarked' ? 'Transports' : 'Working together' };
}

function lost({ unit, how }: Of<'lost'>): Narration {
  const rule = isBarricade(unit) ? 'Barricades' : how === 'wiped out' ? 'Wounds and saves' : 'Morale';
  return {
    text: `${named(unit)} ${FATES[how]}.`,
    rule,
    marks: isHorde(unit) ? [] : [{ kind: 'removed', at: unit.at }],
  };
}

function built({ unit, dice, barricades }: Of<'built'>): Narration {
  const walls = listOf(barricades.map(({ name, at }) => `${name} on ${at}`));
  return {
    text: `${named(unit)} ${walls ? `put up ${walls}` : 'failed to put up a barricade'}${rolled(dice)}.`,
    rule: 'Barricades',
    marks: barricades.map(({ at }) => ({ kind: 'arrived', at })),
  };
}

export function narrate(event: Event): Narration {
  switch (event.type) {
    case 'rolled-off':
      return {
        text: `The survivors rolled ${event.survivors} and the zombies ${event.zombies}: the ${event.first} begin.`,
        rule: 'Turns',
      };
    case 'spawned':
      return spawned(event);
    case 'summoned':
      return {
        text: `The First Zombie came in on ${event.at}.`,
        rule: 'Brutes and the First Zombie',
        marks: [{ kind: 'arrived', at: event.at }],
      };
    case 'moved':
      return moved(event);
    case 'stuck':
      return { text: `${named(event.unit)} could not get clear, and stayed${rolled(event.dice)}.`, rule: 'Moving' };
    case 'hordes-moved':
      return hordesMoved(event);
    case 'merged':
      return {
        text: `${listOf(event.hordes)} joined horde ${event.into}, now ${event.size} strong.`,
        rule: 'Grunts and hordes',
        weight: 'minor',
      };
    case 'steered':
      return {
        text: `${named(event.unit)} ${event.prey ? `was set on ${called(event.prey)}` : 'was held back'}.`,
        rule: 'Running the zombies',
        weight: 'minor',
      };
    case 'joined':
      return joined(event);
    case 'shot':
      return shot(event);
    case 'overwatch':
      return overwatch(event);
    case 'heard':
      return {
        text: `${named(event.unit)} went ${event.inches}″, and the noise draws ${drew(event.noise)}.`,
        rule: 'Noise',
        detail: `Noise${rolled(event.noise.dice)}.`,
      };
    case 'charged':
      return charged(event);
    case 'struck':
      return struck(event);
    case 'harmed':
      return harmed(event);
    case 'damaged':
      return damaged(event);
    case 'tested':
      return tested(event);
    case 'lost':
      return lost(event);
    case 'warlord-fell':
      return {
        text: `The ${event.name}, warlord of ${event.army}, has fallen.`,
        rule: 'Set-up and victory',
        marks: [{ kind: 'removed', at: event.at }],
        weight: 'major',
      };
    case 'plague':
      return plague(event);
    case 'healed':
      return {
        text: `${named(event.unit)} regained ${counted(event.wounds, 'wound')}${rolled(event.dice)}.`,
        rule: 'Special rules',
        weight: 'minor',
      };
    case 'built':
      return built(event);
    case 'repaired':
      return {
        text: `${named(event.unit)} made ${counted(event.mended, 'repair')} to ${event.target.name}${rolled(event.dice)}.`,
        rule: 'Barricades',
      };
    case 'warp-dice':
      return {
        text: `Warp dice: ${event.survivors} for the survivors and ${event.zombies} for the zombies${rolled([event.roll])}.`,
        rule: 'Psychic powers',
        weight: 'minor',
      };
    case 'cast':
      return cast(event);
    case 'perils':
      return {
        text: `${named(event.unit)} met the perils of the warp${rolled([event.roll])}.`,
        rule: 'Psychic powers',
      };
    case 'extracted':
      return {
        text: `The rescue came for ${listOf(event.armies) || 'nobody'}.`,
        rule: 'Set-up and victory',
        weight: 'major',
      };
  }
}
