import {
  changePace,
  extendTurn,
  PACE_NAMES,
  PACES,
  type Pace,
  TIMEOUT_NAMES,
  TIMEOUT_POLICIES,
  type TimeoutPolicy,
} from '../../tables/index.js';
import { HOUR } from '../../util/time.js';
import { capitalised } from '../../util/words.js';
import { type Command, choicesOf, type OptionSpec, type Options } from '../command.js';
import { refHere, seatOption } from '../here.js';
import type { MenuItem } from '../reply.js';
import { askedText } from './proposals.js';

const MOST_EXTRA_HOURS = 14 * 24;

export const PACE_IDS = Object.keys(PACES) as Pace[];

export function paceItems(chosen?: Pace): MenuItem[] {
  return PACE_IDS.map((pace) => ({
    label: pace === 'none' ? capitalised(PACE_NAMES[pace]) : `${capitalised(pace)}: ${PACE_NAMES[pace]}`,
    value: pace,
    chosen: pace === chosen,
  }));
}

export const paceOptions: readonly OptionSpec[] = [
  {
    name: 'pace',
    description: 'The time for a turn; daily by default',
    type: 'text',
    choices: choicesOf(PACE_IDS, (pace) => `${pace}: ${PACE_NAMES[pace as Pace]}`),
  },
  {
    name: 'timeout',
    description: 'What happens when time runs out',
    type: 'text',
    choices: choicesOf(TIMEOUT_POLICIES, (policy) => `${policy}: ${TIMEOUT_NAMES[policy as TimeoutPolicy]}`),
  },
];

/** Discord lets through only the listed choices. */
export function paceIn(options: Pick<Options, 'text'>): { pace?: Pace; onTimeout?: TimeoutPolicy } {
  return {
    pace: options.text('pace') as Pace | undefined,
    onTimeout: options.text('timeout') as TimeoutPolicy | undefined,
  };
}

export const paceCommands: readonly Command[] = [
  {
    name: 'game pace',
    description: 'Change the time for a turn, or what happens when it runs out',
    options: paceOptions,
    async run(request, options) {
      const asked = await changePace(request.services, await refHere(request), request.actor, paceIn(options));
      return { text: askedText(asked, 'The pace is changed.') };
    },
  },
  {
    name: 'game extend',
    description: 'Give more time for this turn',
    options: [
      {
        name: 'hours',
        description: 'By default, another turn’s time',
        type: 'integer',
        least: 1,
        most: MOST_EXTRA_HOURS,
      },
      seatOption('By default, every seat that is awaited'),
    ],
    async run(request, options) {
      const hours = options.integer('hours');
      await extendTurn(
        request.services,
        await refHere(request),
        request.actor,
        hours && hours * HOUR,
        options.text('seat'),
      );
      return { text: 'The turn is extended.' };
    },
  },
];
