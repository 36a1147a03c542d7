import type { Narration } from '../../../engine/events.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Event, Figure, Gait, Noise, Tally, Test, Volley } from '../events.js';
import { called, isBarricade, isHorde, named } from '../rules/board/units.js';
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

function rolled(dice: readonly number[]): string {
  return dice.length > 0 ? ` (rolled ${dice.join(', ')})` : '';
}

function diceOf({ dice }: Tally): string {
  const steps = [
    ['To hit', dice.hit],
    ['To wound', dice.wound],
    ['Saves, Look Out Sir and Feel No Pain', dice.save],
  ] as const;
  return steps.flatMap(([step, faces]) => (faces ? `${step}: ${[...faces].join(' ')}.` : [])).join('\n');
}

function tollOf({ hits, wounds, slain, lethal, hull }: Tally): string {
  if (hull) return `${counted(hits, 'hit')}, ${counted(wounds, 'hull point')} lost`;
  if (slain === 0) return `${counted(hits, 'hit')}, ${wounds > 0 ? `${counted(wounds, 'wound')}, ` : ''}none slain`;
  return `${counted(hits, 'hit')}, ${slain} slain${lethal > 0 ? ` (${counted(lethal, 'Lethal Blow')})` : ''}`;
}

function drew({ grunts, side }: Noise): string {
  return `${counted(grunts, 'grunt')} to the ${side} edge`;
}

function attackMark(unit: Figure, target: Figure, missed: boolean): Narration['marks'] {
  return [{ kind: 'attack', from: unit.at, to: target.at, missed }];
}

function volleyDice({ tally, noise }: Volley): string {
  return [diceOf(tally), noise.dice.length > 0 && `Noise: ${noise.dice.join(' ')}.`].filter(Boolean).join('\n');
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
          `${named(volley.unit)}: ${tollOf(volley.tally)}, drawing ${drew(volley.noise)}.\n${volleyDice(volley)}`,
      )
      .join('\n'),
  };
}

function charged({ unit, target, needed, dice, reached }: Of<'charged'>): Narration {
  const how = dice.length > 0 ? `needing ${needed}${rolled(dice)}` : 'but overwatch left it out of reach';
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
  return {
    text: `${named(unit)} ${DAMAGE[damage]}${roll ? ` (${roll} on the damage table)` : ''}.`,
    rule: 'Vehicles',
    marks: isWreck(event) ? [{ kind: 'removed', at: unit.at }] : [],
  };
}

function tested({ unit, test, dice, needed, passed }: Of<'tested'>): Narration {
  const [pass, fail] = TESTS[test];
  const penalty = test === 'fear' && !passed ? ', at WS 1' : '';
  return {
    text: `${named(unit)} ${passed ? pass : fail}${penalty} (${dice.join('+')} against ${needed}).`,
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
    detail: dice.length > 0 ? `Plague dice: ${dice.join(' ')}.` : undefined,
  };
}

function cast({ unit, target, power, dice, denial, result, tally }: Of<'cast'>): Narration {
  const endings = {
    failed: ', and failed',
    denied: `, and was denied${rolled(denial)}`,
    worked: tally ? `: ${tollOf(tally)}` : '',
  };
  return {
    text: `${named(unit)} ${result === 'worked' ? 'cast' : 'tried'} ${power} on ${called(target)}${rolled(dice)}${endings[result]}.`,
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
        text: `${listOf(event.hordes)} joined horde ${event.into}, now ${event.size} strong.`,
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
        detail: `Noise${rolled(event.noise.dice)}.`,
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
        text: `${named(event.unit)} made ${counted(event.mended, 'repair')} to ${event.target.name}${rolled(event.dice)}.`,
        rule: 'Barricades',
      };
    case 'warp-dice':
      return {
        text: `Warp dice: ${event.survivors} for the survivors and ${event.zombies} for the zombies${rolled([event.roll])}.`,
        rule: 'Psychic powers',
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

export function narrate(event: Event): Narration {
  return { ...inFull(event), ...inBrief(event) };
}
