import {
  type APIApplication,
  PermissionsBitField,
  REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../commands/permissions.js';
import { inviteUrlFor, type Login, loginErrorOf } from './login.js';

const PAGE = 200;

export interface Account {
  readonly name: string;
  readonly inviteUrl: string;
  /** Discord then sends every command there, and none to the gateway. */
  readonly hasEndpoint: boolean;
  /** With the permissions that the bot's roles lack. A channel can still deny more. */
  readonly servers: readonly { readonly name: string; readonly lacks: readonly string[] }[];
}

async function serversOf(rest: REST, after?: string): Promise<RESTAPIPartialCurrentUserGuild[]> {
  const query = new URLSearchParams({ limit: String(PAGE), ...(after && { after }) });
  const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
  return page.length === PAGE ? [...page, ...(await serversOf(rest, page.at(-1)?.id))] : page;
}

function lacking(permissions: string): string[] {
  const held = new PermissionsBitField(BigInt(permissions));
  return Object.entries(PERMISSIONS).flatMap(([name, label]) => (held.has(name as Permission) ? [] : label));
}

/** What Discord knows of the bot. It only reads, and opens no gateway, so the bot may be running. */
export async function readAccount({ token, apiUrl }: Login): Promise<Account> {
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 1 }).setToken(token);
  try {
    const { id, name, interactions_endpoint_url } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const servers = (await serversOf(rest)).map((server) => ({
      name: server.name,
      lacks: lacking(server.permissions),
    }));
    return { name, inviteUrl: inviteUrlFor(id), hasEndpoint: Boolean(interactions_endpoint_url), servers };
  } catch (error) {
    throw loginErrorOf(error);
  }
}
