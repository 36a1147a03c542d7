import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { referee, reportOf } from '../engine/referee.js';
import { readScenario } from '../engine/scenario.js';
import { games } from '../games/list.js';

export async function refereeCommand(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  for (const path of positionals) {
    const scenario = readScenario(games, await readFile(path));
    const ruling = scenario.ok ? referee(scenario.value) : scenario;
    console.log(JSON.stringify(ruling.ok ? reportOf(ruling.value) : { error: ruling.reason }));
    if (!ruling.ok) process.exitCode = 1;
  }
}
