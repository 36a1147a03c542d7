import { saveMemory } from './frugal.js';
import { gameCommands } from './game-commands.js';
import type { Subcommand } from './subcommand.js';

/** Each is loaded when it is run, since discord.js and Prisma take a second to load. */
export const subcommands: readonly Subcommand[] = [
  {
    name: 'serve',
    usage: '',
    summary: 'Run the bot on Discord',
    async run() {
      saveMemory();
      await (await import('./serve.js')).serveCommand();
    },
  },
  {
    name: 'practice',
    usage: '',
    summary: 'Play in a browser, with no Discord account',
    async run() {
      saveMemory();
      await (await import('./practice.js')).practiceCommand();
    },
  },
  {
    name: 'referee',
    usage: 'FILE... [--json] [--picture OUT.png]',
    summary: 'Apply the orders of scenario files',
    run: async (args) => (await import('./referee.js')).refereeCommand(args),
  },
  {
    name: 'simulate',
    usage:
      'GAME [--games N] [--seed S] [--players N] [--preset NAME] [--options TEXT] [--level [SEAT=]LEVEL] [--compare SEAT=A,B] [--sweep OPTION=A,B] [--chart OUT.png] [--json]',
    summary: 'Have bots play many games, and report who wins',
    run: async (args) => (await import('./simulate/command.js')).simulateCommand(args),
  },
  {
    name: 'verify',
    usage: 'FILE',
    summary: 'Check the dice of an exported game',
    run: async (args) => (await import('./verify.js')).verifyCommand(args),
  },
  ...gameCommands,
  {
    name: 'doctor',
    usage: '',
    summary: 'Check the settings, token, permissions, database and fonts',
    run: async () => (await import('./doctor.js')).doctorCommand(),
  },
  {
    name: 'backup',
    usage: '[FILE]',
    summary: 'Write the whole database to a file, even while the bot runs',
    run: async (args) => (await import('./backup.js')).backupCommand(args),
  },
  {
    name: 'restore',
    usage: 'FILE',
    summary: 'Read a backup into a new database, SQLite or PostgreSQL',
    run: async (args) => (await import('./backup.js')).restoreCommand(args),
  },
];
