import {
  COMMON_ZONES,
  cityOf,
  likelyZones,
  localTime,
  searchZones,
  setTimeZone,
  shouldOfferZone,
} from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, picked, word } from '../control.js';
import { lines, small } from '../format/markup.js';
import { BUTTONS_A_ROW, type Button, MENU_SIZE, type Reply } from '../reply.js';
import { profileReply } from './summary.js';

/** Adds the offer of a time zone to an answer, the first time that someone sits down. */
export async function withZoneOffer({ services, actor, locale }: Request, text: string): Promise<Reply> {
  if (!(await shouldOfferZone(services, actor.userId))) return { text };
  const labelOf = (zone: string): string => `${cityOf(zone)} · ${localTime(zone, services.now())}`;
  const likely = likelyZones(locale).map(
    (zone): Button => ({ label: labelOf(zone), action: { control: 'zone', zone } }),
  );
  return {
    text: lines(
      text,
      small(
        'If you like, tap the time where you are, and I will not ping you at night. `/my timezone` knows more cities.',
      ),
    ),
    rows: [
      likely.slice(0, BUTTONS_A_ROW),
      {
        prompt: 'Another time zone',
        action: { control: 'zone' },
        items: COMMON_ZONES.map((zone) => ({ label: labelOf(zone), value: zone })),
      },
    ],
  };
}

export const timeZoneCommand: Command = {
  name: 'my timezone',
  description: 'Set your time zone, so that your nights are quiet',
  anywhere: true,
  options: [
    {
      name: 'zone',
      description: 'A city or the name of a zone',
      type: 'text',
      required: true,
      suggest: ({ services }, typed) =>
        searchZones(typed)
          .slice(0, MENU_SIZE)
          .map(({ zone, name }) => ({
            value: zone,
            detail: `${name === zone ? '' : `${name}, `}${localTime(zone, services.now())}`,
          })),
    },
  ],
  run: async (request, options) =>
    profileReply(request, await setTimeZone(request.services, request.actor.userId, options.text('zone') ?? '')),
};

export const zoneControl = control('zone', { zone: picked(word) }, { anywhere: true }).runs(async (request, { zone }) =>
  profileReply(request, await setTimeZone(request.services, request.actor.userId, zone)),
);
