import { readFileSync } from 'node:fs';
import type { Message } from '../../src/practice/stand-in/messages.js';
import type { User } from '../../src/practice/stand-in/user.js';
import { order } from './club.js';
import { labelsOf, type Shamble } from './shamble.js';

export const fileOf = (text: string) => ({ name: 'upload.yaml', bytes: Buffer.from(text) });

export const SHORT_WALK = readFileSync(new URL('../games/zones/campaign/short.yaml', import.meta.url), 'utf8');

/** The newest post that has a button. */
export const postWith = (shamble: Shamble, label: string, channel?: string) =>
  shamble.posts(channel).findLast((post) => labelsOf(post).includes(label))!;

export async function pick(shamble: Shamble, user: User, message: Message, picks: string | string[]) {
  const answer = await user.select(message, picks);
  await shamble.settle();
  return answer.message!;
}

export function accept(shamble: Shamble, user: User) {
  const invitation = shamble
    .posts(user.channel.id)
    .findLast((post) => labelsOf(post).includes('Accept') && post.content.startsWith(`<@${user.id}>`))!;
  return shamble.click(user, invitation, 'Accept');
}

export const start = (shamble: Shamble, host: User) =>
  shamble.click(host, postWith(shamble, 'Start', host.channel.id), 'Start');

/** Wins a mission whose exit is b1, for someone who plays it alone. */
export async function walkOut(shamble: Shamble, user: User) {
  const { state } = await shamble.table(user.channel.id);
  for (const { name } of state.survivors) await order(shamble, user, user.channel.id, `move ${name} b1`);
}
