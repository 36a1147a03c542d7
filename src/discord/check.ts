import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../commands/permissions.js';
import { readApplication } from './application.js';
import { inviteUrlFor, loginErrorOf } from './login.js';

const PAGE = 200;

export interface Account {
  readonly application: APIApplication;
  readonly inviteUrl: string;
  /** The Add App button on its profile installs the commands without the bot. */
  readonly installsWithoutBot: boolean;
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

function installsWithoutBot({ integration_types_config: config }: APIApplication): boolean {
  const scopes = config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params?.scopes;
  return scopes !== undefined && !scopes.includes(OAuth2Scopes.Bot);
}

/** What Discord knows of the bot. It only reads, and opens no gateway, so the bot may be running. */
export async function readAccount(rest: REST): Promise<Account> {
  try {
    const application = await readApplication(rest);
    const servers = (await serversOf(rest)).map((server) => ({
      name: server.name,
      lacks: lacking(server.permissions),
    }));
    return {
      application,
      inviteUrl: inviteUrlFor(application.id),
      installsWithoutBot: installsWithoutBot(application),
      servers,
    };
  } catch (error) {
    throw loginErrorOf(error);
  }
}
