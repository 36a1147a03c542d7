import {
  COMMON_ZONES,
  cityOf,
  Declined,
  localTime,
  type Profile,
  profileOf,
  quietText,
  setAway,
  setQuietHours,
  setReminders,
  setTimeZone,
} from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, declineLateForm } from '../control.js';
import type { Answers, Form } from '../form.js';
import { lines, markup, paragraphs } from '../format/markup.js';
import { MENU_SIZE, MOST_ROWS, type Reply } from '../reply.js';
import { choiceOf, reminderItems } from './pings.js';
import { profileReply } from './summary.js';
import { zoneButtons } from './time-zone.js';

const LONGEST_ANSWER = 100;

/** What the form's text fields hold when it opens. */
function textsOf({ quiet, awayUntil = 0, timeZone = 'UTC' }: Profile, now: number): { quiet?: string; away?: string } {
  const day = new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'medium' });
  return { quiet: quiet && quietText(quiet), away: awayUntil > now ? day.format(awayUntil) : undefined };
}

async function settingsForm({ services, actor }: Request): Promise<Form> {
  const profile = await profileOf(services, actor.userId);
  const { timeZone } = profile;
  const now = services.now();
  const texts = textsOf(profile, now);
  const isCommon = !timeZone || COMMON_ZONES.includes(timeZone);
  const zones = (isCommon ? COMMON_ZONES : [timeZone, ...COMMON_ZONES]).slice(0, MENU_SIZE);
  const line = { type: 'line', longest: LONGEST_ANSWER, optional: true } as const;
  return {
    title: 'Your settings',
    action: { control: 'settings' },
    fields: [
      {
        type: 'menu',
        name: 'zone',
        label: 'Time zone',
        optional: true,
        items: zones.map((zone) => ({
          label: `${cityOf(zone)} · ${localTime(zone, now)}`,
          value: zone,
          chosen: zone === timeZone,
        })),
      },
      { ...line, name: 'city', label: 'Or somewhere else', hint: 'A city, state or country' },
      {
        ...line,
        name: 'quiet',
        label: 'Quiet hours',
        help: timeZone
          ? 'You are not pinged then. Empty for none.'
          : 'You are not pinged then. 22:00 to 08:00 unless you say.',
        hint: '10pm to 7am',
        value: texts.quiet,
      },
      {
        ...line,
        name: 'away',
        label: 'Away until',
        help: 'Your clock stops in all your games. Empty if you are here.',
        hint: 'Friday, 5 Jan or 2 weeks',
        value: texts.away,
      },
      {
        type: 'menu',
        name: 'reminders',
        label: 'Pings and reminders',
        items: reminderItems(profile),
      },
    ],
  };
}

/** Sets what was changed, the zone first since the rest is read in it. A mistake in one field loses no other. */
async function saveSettings(request: Request, answers: Answers): Promise<Reply> {
  const { services, actor } = request;
  const { userId } = actor;
  const was = await profileOf(services, userId);
  const texts = textsOf(was, services.now());
  const mistakes = new Map<string, string>();
  const change = (label: string, saving: () => Promise<unknown>): Promise<unknown> =>
    Promise.resolve()
      .then(saving)
      .catch((error: unknown) => {
        if (!(error instanceof Declined)) throw error;
        mistakes.set(label, `**${label} not changed.** ${markup(error.phrase)}`);
      });

  const zone = answers.text('city') ?? answers.text('zone');
  const [quiet, away] = [answers.text('quiet'), answers.text('away')];
  if (zone && zone !== was.timeZone) await change('Time zone', () => setTimeZone(services, userId, zone));
  if (quiet !== texts.quiet) await change('Quiet hours', () => setQuietHours(services, userId, quiet ?? 'off'));
  if (away !== texts.away) await change('Absence', () => setAway(services, userId, away ?? 'off'));
  const summary = await profileReply(
    request,
    await setReminders(services, userId, choiceOf(answers.text('reminders'))),
  );
  return {
    text: paragraphs(lines(...mistakes.values()), summary.text),
    rows: [
      ...(zone && mistakes.has('Time zone') ? zoneButtons(request, zone).slice(0, MOST_ROWS - 1) : []),
      ...(summary.rows ?? []),
    ],
  };
}

export const settingsCommand: Command = {
  name: 'my settings',
  description: 'Change your time zone, quiet hours, absence and reminders in one form',
  anywhere: true,
  form: settingsForm,
  run: declineLateForm,
};

export const settingsControls = [
  control('my', {}, { anywhere: true }).opens(settingsForm),
  control('settings', {}, { anywhere: true }).runs((request, _, answers) => saveSettings(request, answers)),
] as const;
