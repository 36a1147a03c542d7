import { type APIApplication, type REST, Routes } from 'discord.js';
import { mention } from '../commands/format/markup.js';
import type { Host } from '../tables/index.js';

/** What the host has set in the Developer Portal. */
export function readApplication(rest: REST): Promise<APIApplication> {
  return rest.get(Routes.currentApplication()) as Promise<APIApplication>;
}

/**
 * Fills in from the Portal what the settings leave out. Only a private bot names its owner, who invited it in person:
 * a public one would give their account away to strangers.
 */
export function hostOf(settings: Host, application?: APIApplication): Host {
  const owner = application?.bot_public ? undefined : (application?.team?.owner_user_id ?? application?.owner?.id);
  return {
    privacyUrl: settings.privacyUrl ?? (application?.privacy_policy_url || undefined),
    contact: settings.contact ?? (owner && mention(owner)),
  };
}
