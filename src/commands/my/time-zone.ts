import {
  COMMON_ZONES,
  cityOf,
  likelyZones,
  localTime,
  readZone,
  searchZones,
  setTimeZone,
  shouldOfferZone,
} from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, picked, word } from '../control.js';
import { lines, plain, small } from '../format/markup.js';
import { BUTTONS_A_ROW, type Button, type Reply } from '../reply.js';
import { profileReply } from './summary.js';

const MOST_ASKED = 5;

/** A row for each zone that the text may mean. */
export function zoneButtons({ services }: Request, typed: string): Button[][] {
  return searchZones(typed, services.now())
    .slice(0, MOST_ASKED)
    .map(({ zone, label }): Button[] => [
      { label: `${label} · ${localTime(zone, services.now())}`, action: { control: 'zone', zone } },
    ]);
}

/** A name that could mean several zones, or only begins like one, is asked about with a button for each. */
async function setZone(request: Request, typed: string): Promise<Reply> {
  const { services, actor } = request;
  const zone = readZone(typed, services.now());
  if (zone.ok) return profileReply(request, await setTimeZone(services, actor.userId, zone.value));
  return { text: plain(zone.reason), rows: zoneButtons(request, typed) };
}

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
      description: 'A city, state or country, or a zone such as CET or UTC+2',
      type: 'text',
      required: true,
      suggest: ({ services }, typed) =>
        searchZones(typed, services.now()).map(({ zone, label }) => ({
          value: zone,
          detail: `${label}, ${localTime(zone, services.now())}`,
        })),
    },
  ],
  run: (request, options) => setZone(request, options.text('zone') ?? ''),
};

export const zoneControl = control('zone', { zone: picked(word) }, { anywhere: true }).runs((request, { zone }) =>
  setZone(request, zone),
);
