import { type Command, Option } from 'commander';
import type { Loadout } from '../engine/loadout.js';
import { runTool, type Tool, type ToolInput, type ToolParameter } from '../engine/tool.js';
import { games } from '../games/list.js';
import { orFail } from './error.js';
import { readLoadout } from './read-file.js';

const JSON_FLAG = ['--json', 'Print one line of JSON'] as const;

/** `runTool` checks the values, as it does for the slash command. */
function flagFor(parameter: ToolParameter): Option {
  const { name, description } = parameter;
  if (parameter.type === 'flag') return new Option(`--${name}`, description);
  const { least, most, required } = parameter;
  const help = `${description} (${least} to ${most}${required ? ', required' : ''})`;
  return new Option(`--${name} <N>`, help).argParser((typed) => Number(typed));
}

function addToolCommand(program: Command, tool: Tool): void {
  const command = program.command(tool.name).description(tool.summary);
  const flags = tool.parameters.map(flagFor);
  for (const flag of flags) command.addOption(flag);
  command.option(...JSON_FLAG).action((values: ToolInput) => {
    const input = Object.fromEntries(flags.map((flag) => [flag.name(), values[flag.attributeName()]]));
    const { json, lines } = orFail(runTool(tool, input));
    console.log(values.json ? JSON.stringify(json) : lines.join('\n'));
  });
}

function addLoadoutCommand(program: Command, rules: Loadout): void {
  program
    .command(rules.name)
    .description(`Check your ${rules.name}: its cost, the rules it breaks and what was not understood`)
    .argument('<FILE>', `The ${rules.name} to check`)
    .option(...JSON_FLAG)
    .action(async (path: string, { json }: { json?: boolean }) => {
      const loadout = await readLoadout(rules, path);
      const { lines, figures, contents, problems, notUnderstood } = rules.review(loadout);
      const text = [
        ...lines,
        ...problems.map((line) => `Problem: ${line}`),
        ...notUnderstood.map((line) => `Not understood: ${line}`),
      ];
      console.log(
        json
          ? JSON.stringify({ ...figures, legal: problems.length === 0, problems, notUnderstood, ...contents })
          : text.join('\n'),
      );
    });
}

/** Adds a subcommand for each game's calculators, and one that checks its loadouts. */
export function addGameCommands(program: Command): void {
  for (const { extras } of games) {
    for (const tool of extras.tools) addToolCommand(program, tool);
    if (extras.loadout) addLoadoutCommand(program, extras.loadout);
  }
}
