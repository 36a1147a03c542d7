import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { Loadout } from '../engine/loadout.js';
import { runTool, type Tool } from '../engine/tool.js';
import { games } from '../games/list.js';
import { CliError, orFail } from './error.js';
import { readUpTo } from './files.js';
import type { Subcommand } from './subcommand.js';

const json = { type: 'boolean' } as const;

function toolCommand(tool: Tool): Subcommand {
  const flags = tool.parameters.map((parameter) => {
    const flag = `--${parameter.name}${parameter.type === 'flag' ? '' : ' N'}`;
    return parameter.type === 'integer' && parameter.required ? flag : `[${flag}]`;
  });
  const options = Object.fromEntries(
    tool.parameters.map(({ name, type }) => [name, { type: type === 'flag' ? 'boolean' : 'string' } as const]),
  );
  return {
    name: tool.name,
    usage: `${flags.join(' ')} [--json]`,
    summary: tool.summary,
    run(args) {
      const { json: asJson, ...given } = parseArgs({ args, options: { ...options, json } }).values;
      const input = Object.entries(given).map(
        ([name, value]) => [name, typeof value === 'string' ? Number(value) : Boolean(value)] as const,
      );
      const result = orFail(runTool(tool, Object.fromEntries(input)));
      console.log(asJson ? JSON.stringify(result.json) : result.lines.join('\n'));
    },
  };
}

function loadoutCommand(rules: Loadout): Subcommand {
  return {
    name: rules.name,
    usage: 'FILE [--json]',
    summary: `Check your ${rules.name}: its cost, the rules it breaks and what was not understood`,
    async run(args) {
      const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { json } });
      const [path, ...more] = positionals;
      if (!path || more.length > 0) throw new CliError('Name one file.');
      const loadout = orFail(rules.read(basename(path), orFail(await readUpTo(path, rules.fileBytes))));
      const { lines, figures, problems, notUnderstood } = rules.review(loadout);
      const text = [
        ...lines,
        ...problems.map((line) => `Problem: ${line}`),
        ...notUnderstood.map((line) => `Not understood: ${line}`),
      ];
      console.log(
        values.json
          ? JSON.stringify({ ...figures, legal: problems.length === 0, problems, notUnderstood })
          : text.join('\n'),
      );
    },
  };
}

/** Those that the games bring with them. */
export const gameCommands: readonly Subcommand[] = games.flatMap(({ extras: { tools, loadout } }) => [
  ...tools.map(toolCommand),
  ...(loadout ? [loadoutCommand(loadout)] : []),
]);
