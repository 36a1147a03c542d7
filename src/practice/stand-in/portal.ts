import { ApplicationIntegrationType } from 'discord.js';

/** What the host sets in the Developer Portal. It begins with the defaults of a new application. */
export class Portal {
  isPublic = true;
  privacyUrl?: string;
  userInstall = true;
  /** The scopes of the Add App button on the bot's profile. There is no button if Install Link is None. */
  installScopes: string[] | undefined = ['applications.commands'];
  activities = false;

  get integrationTypes(): ApplicationIntegrationType[] {
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    return this.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  }
}
