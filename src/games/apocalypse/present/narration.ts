import type { Narration } from '../../../engine/events.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Event, Figure, Gait, Noise, Tally, Test, Volley } from '../events.js';
import { called, isBarricade, isHorde, named } from '../rules/board/units.js';
import { POWERS } from '../rules/psychic/powers.js';
import { chargeRoll, diceOf, facesOf, moveRoll, noiseRoll, rolled, spawnRoll, terrainRoll } from './dice.js';
import { DAMAGE, FATES, inBrief, isWreck, TESTS } from './gists.js';
import { colourOf } from './scene.js';

type Of<T extends Event['type']> = Extract<Event, { type: T }>;

const TEST_RULES: Readonly<Record<Test, string>> = {
  fear: 'Fights',
  morale: 'Morale',
  regroup: 'Morale',
  pinning: 'Transports',
};

const GAIT_RULES: Partial<Record<Gait, string>> = {
  'fell back': 'Morale',
  'got out': 'Transports',
  consolidated: 'Fights',
  thrust: 'Unit types',
};

/** By the roll, from 1. */
const PERILS = [
  'a Leadership test, for a wound if passed and death if failed',
  'a wound, and a power forgotten',
  'a wound, and both sides lose warp dice',
  'a wound',
  'a Leadership test, for a wound if failed',
  'a Leadership test, for a surge of power if passed and a wound if failed',
];

/** Lethal Blows are counted before saves, so they go with the hits. */
function tollOf({ hits, wounds, slain, lethal, hull }: Tally): string {
  if (hits === 0) return 'no hit';
  const struck = counted(hits, 'hit') + (lethal > 0 ? ` (${counted(lethal, 'Lethal Blow')})` : '');
  if (hull) return `${struck}, ${counted(wounds, 'hull point')} lost`;
  return `${struck}, ${slain > 0 ? slain : `${wounds > 0 ? `${counted(wounds, 'wound')}, ` : ''}none`} slain`;
}

function drew({ grunts, side }: Noise): string {
  return `${counted(grunts, 'grunt')} to the ${side} edge`;
}

function attackMark(unit: Figure, target: Figure, missed: boolean): Narration['marks'] {
  return [{ kind: 'attack', from: unit.at, to: target.at, missed }];
}

function volleyDice({ tally, noise }: Volley): string {
  return [diceOf(tally), noiseRoll(noise)].filter(Boolean).join('\n');
}

function shot(event: Of<'shot'>): Narration {
  const { unit, target, tally, noise } = event;
  const heard = noise.grunts > 0 ? ` The noise draws ${drew(noise)}.` : '';
  return {
    text: `${named(unit)} fired at ${called(target)}: ${tollOf(tally)}.${heard}`,
    rule: 'Shooting',
    marks: attackMark(unit, target, tally.wounds === 0),
    detail: volleyDice(event),
  };
}

function overwatch({ target, volleys }: Of<'overwatch'>): Narration {
  const slayers = volleys.flatMap(({ unit, tally }) => (tally.slain > 0 ? `${unit.name} slew ${tally.slain}` : []));
  const grunts = sum(volleys.map(({ noise }) => noise.grunts));
  return {
    text: `${counted(volleys.length, 'unit')} fired overwatch at ${called(target)}: ${listOf(slayers) || 'none slain'}.${grunts > 0 ? ` The noise draws ${counted(grunts, 'grunt')}.` : ''}`,
    rule: 'Charges',
    detail: volleys
      .map(
        (volley) =>
          `${named(volley.unit)}: ${tollOf(volley.tally)}${volley.noise.grunts > 0 ? `, drawing ${drew(volley.noise)}` : ''}.\n${volleyDice(volley)}`,
      )
      .join('\n'),
  };
}

function charged({ unit, target, needed, dice, reached }: Of<'charged'>): Narration {
  const how = dice.length > 0 ? `needing ${needed} (${chargeRoll(dice)})` : 'but overwatch left it out of reach';
  return {
    text: `${named(unit)} ${reached ? 'charged' : 'failed to charge'} ${called(target)}, ${how}.`,
    rule: 'Charges',
    marks: reached ? [{ kind: 'way', squares: [unit.at, target.at], colour: colourOf(unit.seat) }] : [],
  };
}

type Blows = Of<'fought'>['blows'];

function total(blows: Blows, key: 'attacks' | 'wounds' | 'slain'): number {
  return sum(blows.map(({ tally }) => tally[key]));
}

function lossOf(blows: Blows): string | undefined {
  const [wounds, slain] = [total(blows, 'wounds'), total(blows, 'slain')];
  if (wounds === 0) return undefined;
  if (blows[0]?.tally.hull) return counted(wounds, 'hull point');
  return slain > 0 ? counted(slain, 'model') : counted(wounds, 'wound');
}

/** One side's part in a fight, summed up by the units that it hurt. */
function onslaught(blows: Blows): string[] {
  if (blows.length === 0) return [];
  const losses = [...groupedBy(blows, ({ target }) => called(target))].flatMap(([name, taken]) => {
    const loss = lossOf(taken);
    return loss ? `${name} lost ${loss}` : [];
  });
  const strikers = listOf(unique(blows.map(({ unit }) => called(unit))));
  return [
    `${capitalised(strikers)} made ${counted(total(blows, 'attacks'), 'attack')}: ${listOf(losses) || 'no harm done'}.`,
  ];
}

function fought({ blows }: Of<'fought'>): Narration {
  return {
    text: [
      ...onslaught(blows.filter(({ unit }) => !isHorde(unit))),
      ...onslaught(blows.filter(({ unit }) => isHorde(unit))),
    ].join(' '),
    rule: blows.every(({ target }) => isBarricade(target)) ? 'Barricades' : 'Fights',
    detail: blows
      .map(({ unit, target, tally }) => `${named(unit)} on ${called(target)}: ${tollOf(tally)}.\n${diceOf(tally)}`)
      .join('\n'),
  };
}

function harmed({ unit, by, wounds, slain }: Of<'harmed'>): Narration {
  const toll = slain > 0 ? counted(slain, 'model') : counted(wounds, 'wound');
  const rule =
    by === 'dangerous terrain'
      ? 'Unit types'
      : by === 'the perils'
        ? 'Psychic powers'
        : /gun|blast/.test(by)
          ? 'Weapons'
          : 'Vehicles';
  return { text: `${named(unit)} lost ${toll} to ${by}.`, rule };
}

function damaged(event: Of<'damaged'>): Narration {
  const { unit, damage, roll } = event;
  const cause = roll ? ` (${roll} on the damage table)` : isWreck(event) ? '' : ' by dangerous terrain';
  return {
    text: `${named(unit)} ${DAMAGE[damage]}${cause}.`,
    rule: 'Vehicles',
    marks: isWreck(event) ? [{ kind: 'removed', at: unit.at }] : [],
  };
}

function tested({ unit, test, dice, needed, passed }: Of<'tested'>): Narration {
  const [pass, fail] = TESTS[test];
  const penalty = test === 'fear' && !passed ? ', at WS 1' : '';
  return {
    text: `${named(unit)} ${passed ? pass : fail}${penalty} (rolled ${dice.join('+')}, needing ${needed} or less).`,
    rule: TEST_RULES[test],
  };
}

function plague({ dice, risen }: Of<'plague'>): Narration {
  const names = risen.length > 1 ? `${risen.length} of the fallen` : `the ${risen[0]?.name}`;
  return {
    text:
      risen.length > 0
        ? `${capitalised(names)} rose as ${risen.length > 1 ? 'Brutes' : 'a Brute'}.`
        : 'None of the fallen rose.',
    rule: 'Brutes and the First Zombie',
    marks: risen.map(({ at }) => ({ kind: 'arrived', at })),
    detail: dice.length > 0 ? `Plague dice, before each model’s wounds are added: ${dice.join(' ')}.` : undefined,
  };
}

function cast({ unit, target, power, dice, denial, result, tally }: Of<'cast'>): Narration {
  const endings = {
    failed: ', and failed',
    denied: `, but the other side denied it${rolled(denial)}`,
    worked: tally ? `: ${tollOf(tally)}` : '',
  };
  return {
    text: `${named(unit)} ${result === 'worked' ? 'cast' : 'tried'} ${power} on ${called(target)}${rolled(dice, `${POWERS[power].cost} of 4 or more`)}${endings[result]}.`,
    rule: 'Psychic powers',
    marks: unit.name === target.name ? [] : attackMark(unit, target, result !== 'worked'),
    detail:
      [denial.length > 0 && `Denial: ${denial.join(' ')}.`, tally && diceOf(tally)].filter(Boolean).join('\n') ||
      undefined,
  };
}

function spawned({ edges }: Of<'spawned'>): Narration {
  const [drawn, held] = [sum(edges.map((edge) => edge.drawn)), sum(edges.map((edge) => edge.held))];
  const counts = edges.map(({ side, placed }) => `${placed} ${side}`).join(', ');
  const extras = [
    drawn > 0 && ` Noise and the wait for room had added ${drawn}.`,
    held > 0 && ` ${held} more found no room, and wait.`,
  ]
    .filter(Boolean)
    .join('');
  return {
    text: `${counted(sum(edges.map(({ placed }) => placed)), 'grunt')} came out of the fog: ${counts}.${extras}`,
    rule: 'Grunts and hordes',
    detail: edges.map((edge) => `${capitalised(edge.side)}: ${spawnRoll(edge)}.`).join('\n'),
  };
}

function moved({ unit, gait, to, inches, dice }: Of<'moved'>): Narration {
  const far = Math.round(inches);
  return {
    text:
      far > 0
        ? `${named(unit)} ${gait} ${far}″ to ${to}${moveRoll(gait, dice)}.`
        : `${named(unit)} stayed put${moveRoll(gait, dice)}.`,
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
  };
}

function hordesMoved({ moves }: Of<'hordes-moved'>): Narration {
  const names = moves.flatMap(({ unit, to }) => (to === unit.at ? [] : unit.name));
  return {
    text:
      names.length > 0
        ? `${names.length > 1 ? 'Hordes' : 'Horde'} ${listOf(names)} shambled closer.`
        : 'No horde got closer.',
    rule: 'Running the zombies',
    marks: moves.flatMap(({ unit, to }) =>
      to === unit.at ? [] : [{ kind: 'way', squares: [unit.at, to], colour: colourOf(unit.seat) }],
    ),
    detail: moves
      .map(
        ({ unit, to, prey, dice }) =>
          `${unit.name} ${to === unit.at ? 'stayed on' : 'went to'} ${to}, after ${prey}${terrainRoll(dice)}.`,
      )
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
  const spare =
    dice.filter((face) => face === 6).length > barricades.length
      ? ' No place or barricade was left for the other 6s.'
      : '';
  return {
    text: `${named(unit)} ${walls ? `put up ${walls}` : 'failed to put up a barricade'}${rolled(dice, '6s')}.${spare}`,
    rule: 'Barricades',
    marks: barricades.map(({ at }) => ({ kind: 'arrived', at })),
  };
}

function inFull(event: Event): Narration {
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
        text: `${event.hordes.length > 1 ? 'Hordes' : 'Horde'} ${listOf(event.hordes)} joined horde ${event.into}, now ${event.size} strong.`,
        rule: 'Grunts and hordes',
      };
    case 'steered':
      return {
        text: `${named(event.unit)} ${event.prey ? `was set on ${called(event.prey)}` : 'was held back'}.`,
        rule: 'Running the zombies',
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
        detail: noiseRoll(event.noise),
      };
    case 'charged':
      return charged(event);
    case 'fought':
      return fought(event);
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
      };
    case 'built':
      return built(event);
    case 'repaired':
      return {
        text: `${named(event.unit)} ${event.mended > 0 ? `made ${counted(event.mended, 'repair')} to` : 'failed to repair'} ${event.target.name}${rolled(event.dice)}.`,
        rule: 'Barricades',
      };
    case 'warp-dice':
      return {
        text: `Warp dice: ${event.survivors} for the survivors and ${event.zombies} for the zombies (rolled ${event.roll}, plus each side’s mastery).`,
        rule: 'Psychic powers',
      };
    case 'cast':
      return cast(event);
    case 'perils':
      return {
        text: `${named(event.unit)} met the perils of the warp${rolled([event.roll])}: ${PERILS[event.roll - 1]}.`,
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

export function narrate(event: Event): Narration {
  return { ...inFull(event), faces: facesOf(event), ...inBrief(event) };
}
