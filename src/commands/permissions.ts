import type { PermissionsString } from 'discord.js';
import { decline } from '../tables/index.js';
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

export function requireCanPost(request: Request): void {
  const send = request.inThread ? 'SendMessagesInThreads' : 'SendMessages';
  requirePermissions(request, ['ViewChannel', send, 'AttachFiles'], 'post the board');
}
