import type { PermissionsString } from 'discord.js';
import { Declined, decline, phrase } from '../tables/index.js';
import { listOf } from '../util/words.js';
import type { Request } from './command.js';

export const PERMISSIONS = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
  CreatePublicThreads: 'Create Public Threads',
  SendMessagesInThreads: 'Send Messages in Threads',
} as const satisfies Partial<Record<PermissionsString, string>>;

export type Permission = keyof typeof PERMISSIONS;

export const TO_OPEN_A_THREAD: readonly Permission[] = ['CreatePublicThreads', 'SendMessagesInThreads'];

export function requirePermissions(request: Request, needed: readonly Permission[], purpose: string): void {
  const missing = request.lacks(...needed).map((name) => PERMISSIONS[name as Permission]);
  if (missing.length === 0) return;
  const noun = missing.length > 1 ? 'permissions' : 'permission';
  decline(`I need the ${listOf(missing)} ${noun} here to ${purpose}. Ask whoever manages this server.`);
}

/** A refusal with a link, which a phrase cannot hold. */
export class NotInvited extends Declined {
  readonly markup: string;

  constructor(inviteUrl: string) {
    super('This server has my commands, but not me, so I cannot post here. Whoever manages it can invite me:');
    this.markup = `${this.message} <${inviteUrl}>`;
  }
}

export async function requireCanPost(request: Request): Promise<void> {
  const obstacle = await request.obstacle();
  if (obstacle?.kind === 'not-invited') throw new NotInvited(obstacle.inviteUrl);
  if (obstacle && request.lacks('ViewChannel').length === 0) {
    decline(phrase`I cannot see this thread. Mention ${[{ user: obstacle.botId }]} in it to add me, and try again.`);
  }
  const send = request.inThread ? 'SendMessagesInThreads' : 'SendMessages';
  requirePermissions(request, ['ViewChannel', send, 'AttachFiles'], 'post the board');
}
