// The choice of how often pings come, and where.

import { MANY_GAMES, MOST_A_DAY, type Profile } from '../../tables/index.js';
import type { MenuItem } from '../reply.js';

const USUAL = `With ${MANY_GAMES} games or more, they share ${MOST_A_DAY} messages a day`;

/** The first stands for a profile without `pings`. */
export const PINGS = [
  { value: 'usual', label: 'The usual', detail: `A ping and two reminders a turn. ${USUAL}` },
  {
    value: 'digest',
    label: 'A daily digest',
    detail: 'One message each morning, and another only if a turn cannot wait',
  },
  { value: 'no-reminders', label: 'No reminders', detail: `A ping for each turn. ${USUAL}` },
  {
    value: 'each',
    label: 'Every ping at once',
    detail: 'A ping and two reminders a turn, however many games you have',
  },
] as const;

export function pingsNamed(value: string | undefined): Profile['pings'] {
  const found = PINGS.find((each) => each.value === value)?.value;
  return found === 'usual' ? undefined : found;
}

/** A form has room for one field, so each item holds both choices: "channel", "dm digest". */
export function reminderItems({ pings, directReminders = false }: Profile): MenuItem[] {
  return PINGS.flatMap(({ value, label, detail }) =>
    [false, true].map((direct) => ({
      label: `${label}, ${direct ? 'by direct message' : 'in the channel'}`,
      value: [direct ? 'dm' : 'channel', ...(value === 'usual' ? [] : [value])].join(' '),
      detail: direct ? undefined : detail,
      chosen: pingsNamed(value) === pings && direct === directReminders,
    })),
  );
}

export function choiceOf(item = ''): Pick<Profile, 'directReminders' | 'pings'> {
  const [where, pings] = item.split(' ');
  return { directReminders: where === 'dm', pings: pingsNamed(pings) };
}

export function pingsLines({ pings, directReminders }: Profile): string[] {
  const { label, detail } = PINGS.find(({ value }) => value === pings) ?? PINGS[0];
  return [
    `**Pings:** ${label.toLowerCase()}. ${detail}`,
    `**Reminders and round-ups:** ${directReminders ? 'by direct message' : 'in the game’s channel'}`,
  ];
}
