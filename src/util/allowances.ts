// The usual values of the host's settings. They are apart, so that reading the settings does not load the bot.

export const GAMES_PER_SERVER = 100;
/** For each person. */
export const COMMANDS_PER_MINUTE = 600;
