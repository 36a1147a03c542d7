import { crc32 } from 'node:zlib';
import { ApplicationCommandType, EntryPointCommandHandlerType } from 'discord.js';
import type { Routes } from './api.js';
import { type Command, commandList } from './command-limits.js';
import { ApiError, checked } from './errors.js';
import { fixedId } from './ids.js';
import { BOT } from './places.js';
import type { Portal } from './portal.js';
import type { World } from './world.js';

/** The command that Discord adds when Activities are turned on. */
const ENTRY_POINT = {
  id: fixedId('command', 0),
  type: ApplicationCommandType.PrimaryEntryPoint,
  name: 'launch',
  description: 'Launch an activity',
  handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
};

const OWNER = { id: fixedId('user', 0), username: 'owner', discriminator: '0', avatar: null };

function applicationJson({ integrationTypes, installScopes: scopes, isPublic, privacyUrl }: Portal): object {
  const config = { oauth2_install_params: scopes && { scopes, permissions: '0' } };
  const integration_types_config = Object.fromEntries(integrationTypes.map((type) => [type, config]));
  return {
    id: BOT.id,
    name: BOT.username,
    bot: BOT,
    owner: OWNER,
    bot_public: isPublic,
    privacy_policy_url: privacyUrl,
    flags: 0,
    integration_types_config,
  };
}

/** Discord gives a command back with fields of its own, and without the options' flags that are false. */
function commandsJson({ commands, portal }: World): object[] {
  const added = { application_id: BOT.id, version: '1', default_member_permissions: null, dm_permission: true };
  return [...commands, ...(portal.activities ? [ENTRY_POINT] : [])].map((command) => ({
    ...added,
    nsfw: false,
    ...(JSON.parse(JSON.stringify(command, (_, value: unknown) => (value === false ? undefined : value))) as object),
  }));
}

export function applicationRoutes(world: World): Routes {
  const { portal } = world;
  return {
    'GET /applications/@me': () => applicationJson(portal),

    'GET /applications/*/commands': () => commandsJson(world),

    'PUT /applications/*/commands': ({ body }, applicationId) => {
      if (applicationId !== BOT.id) throw new ApiError(50001);
      const all = checked(commandList, body);
      if (portal.activities && !all.some(({ type }) => type === ENTRY_POINT.type)) throw new ApiError(50240);
      world.commands = all
        .filter((it) => it.type === ApplicationCommandType.ChatInput)
        .map(
          (it): Command => ({
            integration_types: portal.integrationTypes,
            ...it,
            id: fixedId('command', crc32(it.name)),
          }),
        );
      world.emit('change');
      return commandsJson(world);
    },
  };
}
