import { z } from 'zod';
import type { StandingOrder } from '../../engine/game.js';

export const FEWEST_SURVIVORS = 4;

export const optionsSchema = z.strictObject({
  mission: z
    .enum(['tutorial', 'supplies', 'key', 'getaway', 'nests'])
    .default('tutorial')
    .describe('The mission, unless you upload one as a scenario'),
  survivors: z
    .int()
    .min(FEWEST_SURVIVORS)
    .max(6)
    .default(FEWEST_SURVIVORS)
    .describe('The fewest survivors, shared among however many play them'),
  order: z.enum(['free', 'strict']).default('free').describe('Whether all seats act at once, or strictly in line'),
  fog: z.boolean().default(false).describe('Show only the zombies that some survivor sees'),
  doubles: z
    .enum(['single', 'pair'])
    .default('single')
    .describe('Whether a double weapon attacks twice by itself, or only as a pair'),
  cars: z.enum(['damage', 'dice']).default('damage').describe('Whether a car hits everyone in its way, or rolls dice'),
  split: z.enum(['even', 'add']).default('even').describe('Whether figures are added to even up zombies that split'),
  reactions: z
    .enum(['standing', 'ask'])
    .default('standing')
    .describe('Whether off-turn choices follow standing orders, or are asked'),
  newcomers: z.boolean().default(false).describe('Whether a player whose last survivor dies gets a new one'),
  pressure: z.boolean().default(false).describe('Whether the events happen that make a mission harder'),
});

export type Options = z.infer<typeof optionsSchema>;

export const STANDING_ORDERS: readonly StandingOrder[] = [
  {
    key: 'wounds',
    question: 'Who takes a wound, where several survivors could?',
    answers: [
      { value: 'unhurt', label: 'The unhurt first, in seat order' },
      { value: 'novice', label: 'The unhurt first, least experienced first' },
      { value: 'mine', label: 'My own survivors, even to the death' },
    ],
  },
  {
    key: 'card',
    question: 'Which card does a wound destroy?',
    answers: [
      { value: 'last', label: 'The last in reserve, else from a hand' },
      { value: 'worst', label: 'The least useful' },
    ],
  },
  {
    key: 'take',
    question: 'May a friend take your cards?',
    answers: [
      { value: 'hands', label: 'Ask me for those in hand' },
      { value: 'all', label: 'Ask me for any' },
      { value: 'free', label: 'Any, without asking' },
    ],
    unattended: 'free',
  },
  {
    key: 'split',
    question: 'Where do the odd ones go when zombies split?',
    answers: [
      { value: 'north', label: 'North, east, south, west first' },
      { value: 'west', label: 'West, south, east, north first' },
    ],
  },
];
