import { Command, type OutputConfiguration } from 'commander';
import { fileName } from './file-name.js';
import { addGameCommands } from './game-commands.js';
import type { PlaytestFlags } from './playtest.js';
import type { RefereeFlags } from './referee.js';
import { serveCommand } from './serve.js';
import { type SimulateFlags, withSimulateFlags } from './simulate/flags.js';

/** Commander's own message starts with "error:", and gives a suggestion a second line. */
function mistakesInOneLine(command: string): OutputConfiguration {
  return {
    outputError(message, write) {
      const sentences = message
        .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
        .trim()
        .split('\n')
        .map((line) => line.replace(/^\((.*)\)$/, '$1').replace(/[^.?]$/, '$&.'));
      write(`${sentences.join(' ')} See ${command} --help.\n`);
    },
  };
}

/** Each action imports its module when it runs, since discord.js and Prisma take a second to load. */
function createProgram(): Command {
  const program = new Command('shamble')
    .description('With no command: serve if DISCORD_TOKEN is set, and otherwise practice. Settings go in .env.')
    .configureOutput(mistakesInOneLine('shamble'))
    .exitOverride();

  program.command('serve').description('Run the bot on Discord').action(serveCommand);
  program
    .command('practice')
    .description('Play in a browser, with no Discord account')
    .action(async () => {
      await (await import('./practice.js')).practiceCommand();
    });
  program
    .command('referee')
    .description('Apply the orders of scenario files')
    .argument('<FILE...>', 'Scenario files')
    .option('--json', 'Print a line of JSON for each file')
    .option('--picture <OUT.png>', 'Draw the result', fileName)
    .action(async (paths: string[], flags: RefereeFlags) =>
      (await import('./referee.js')).refereeCommand(paths, flags),
    );
  withSimulateFlags(program.command('simulate'))
    .description('Have bots play many games, and report who wins')
    .action(async (game: string, flags: SimulateFlags) =>
      (await import('./simulate/simulate.js')).simulateCommand(game, flags),
    );
  program
    .command('playtest')
    .description('Check a mission or campaign file, draw its maps, and have bots play it')
    .argument('<GAME>', 'zones')
    .argument('<FILE>', 'The file, or the name of a shipped campaign: river')
    .option('--runs <N>', 'How often bots play it through', '30')
    .option('--seed <S>', 'A whole number from 0', '1')
    .option('--players <N>', 'How many players, if not each number in turn')
    .option('--pictures <FOLDER>', "Draw each map there, and the first run's ending", fileName)
    .option('--json', 'Print one line of JSON')
    .action(async (game: string, file: string, flags: PlaytestFlags) =>
      (await import('./playtest.js')).playtestCommand(game, file, flags),
    );
  program
    .command('verify')
    .description('Check the dice of an exported game')
    .argument('<FILE>', 'A file from /game export')
    .action(async (path: string) => (await import('./verify.js')).verifyCommand(path));
  addGameCommands(program);
  program
    .command('doctor')
    .description('Check the settings, token, permissions, database and fonts')
    .option('--live <CHANNEL>', 'Then register the commands, and try posts and a thread in the channel with this id')
    .action(async (flags: { live?: string }) => (await import('./doctor.js')).doctorCommand(flags.live));
  program
    .command('backup')
    .description('Write the whole database at DATABASE_URL to a file, even while the bot runs')
    .argument('[FILE]', 'By default shamble-DATE.jsonl.gz')
    .action(async (path?: string) => (await import('./backup.js')).backupCommand(path));
  program
    .command('restore')
    .description('Read a backup into a new database at DATABASE_URL, SQLite or PostgreSQL')
    .argument('<FILE>', 'A file from shamble backup')
    .action(async (path: string) => (await import('./backup.js')).restoreCommand(path));
  program
    .command('forget')
    .description('Remove all that is kept about a person, as /my forget does')
    .argument('<ID>', 'Their Discord user id')
    .action(async (id: string) => (await import('./forget.js')).forgetCommand(id));

  for (const command of program.commands) command.configureOutput(mistakesInOneLine(`shamble ${command.name()}`));
  return program;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  await createProgram().parseAsync(args, { from: 'user' });
}
