import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/practice/stand-in/stand-in.js';
import { DUEL } from './duel.js';
import { checkOpenApi } from './openapi.js';
import { scratchFolder } from './services.js';

/** `npm test` builds it first. SHAMBLE_BIN names an installed copy instead. */
const BIN = process.env.SHAMBLE_BIN ?? resolve('dist/cli/main.js');

/** The built `shamble`, as a process that sees none of the developer's own settings and ends with the test. */
export function spawnShamble(args: string[], env: Record<string, string> = {}, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  const end = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await end('SIGKILL')));
  /** Resolves with the match, once the process has printed it. */
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      void ended.then(({ stderr }) => reject(new Error(`It ended without printing ${pattern}: ${stderr}`)));
    });
  return { output, ended, end, printed, online: () => printed(/is online/) };
}

/** The stand-in, and a way to start processes that talk to it alone, all in one folder. */
export async function startHost(options: StandInOptions = {}) {
  const discord = await StandIn.start({ onRequest: checkOpenApi, keepFiles: 10, patienceMs: 90_000, ...options });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  const folder = scratchFolder();
  const run = (args: string[], env: Record<string, string> = {}) =>
    spawnShamble(args, { DISCORD_TOKEN: discord.token, ...env, DISCORD_API_URL: discord.apiUrl }, folder);
  return { discord, folder, run, serve: (env?: Record<string, string>) => run(['serve'], env) };
}

export const boardsIn = (discord: StandIn, channel = discord.channel) =>
  discord.messagesIn(channel).filter(({ attachments }) => attachments[0]?.filename === 'board.jpg');

/** Starts Zombie Stomp in the person's channel, against the bot, and waits until it is their turn. */
export async function startAgainstBot(discord: StandIn, user) {
  await user.slash('game new', DUEL);
  await user.slash('game bot', { seat: 'zombies' });
  await user.slash('game start');
  await boardCalling(discord, user, 0);
}

/** Waits for a board, after the first `seen`, that says it is the person's turn. */
export function boardCalling(discord: StandIn, user, seen: number) {
  const calls = ({ content }) => content.includes(`<@${user.id}>, your turn`);
  return discord.waitFor(() => boardsIn(discord, user.channel).slice(seen).find(calls));
}

/** Ends the person's turn, and waits for the bot's to be played and posted. */
export async function playRound(discord: StandIn, user) {
  const seen = boardsIn(discord, user.channel).length;
  await user.slash('do', { orders: 'end' });
  return boardCalling(discord, user, seen);
}
