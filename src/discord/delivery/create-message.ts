import { type APIMessage, MessageFlags, type REST, Routes } from 'discord.js';
import type { Payload } from '../payload.js';

/** If the nonce was used in the last few minutes, Discord posts nothing, and gives that message back. */
export function createMessage(
  rest: REST,
  channelId: string,
  { body, files }: Payload,
  { nonce, notifies }: { nonce: string; notifies: boolean },
): Promise<APIMessage> {
  const flags = notifies ? undefined : MessageFlags.SuppressNotifications;
  const request = { body: { ...body, nonce, enforce_nonce: true, flags }, files };
  return rest.post(Routes.channelMessages(channelId), request) as Promise<APIMessage>;
}

export async function directChannelOf(rest: REST, user: string): Promise<string> {
  return ((await rest.post(Routes.userChannels(), { body: { recipient_id: user } })) as { id: string }).id;
}
