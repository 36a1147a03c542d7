import { CliError } from './error.js';

const FORMS = {
  user: { pattern: /^(?:<@!?)?(\d{17,20})>?$/, where: 'Copy User ID' },
  channel: {
    pattern: /^(?:<#|https:\/\/[\w.]*discord(?:app)?\.com\/channels\/\d+\/)?(\d{17,20})>?$/,
    where: 'Copy Channel ID',
  },
};

/** From the id itself, a mention, or a link to a channel. */
export function discordIdIn(typed: string, kind: keyof typeof FORMS): string {
  const { pattern, where } = FORMS[kind];
  const id = pattern.exec(typed.trim())?.[1];
  if (id) return id;
  throw new CliError(`Give the ${kind}'s id, of 17 to 20 digits. With Developer Mode on, Discord's menu has ${where}.`);
}
