import { afterEach, expect, test, vi } from 'vitest';
import { CliError } from '../../src/cli/error.js';
import { runProgram } from '../../src/cli/program.js';

afterEach(() => vi.restoreAllMocks());

/** What commander prints on a stream before it stops, and its exit code. */
async function printedBy(line: string, stream: NodeJS.WriteStream) {
  const write = vi.spyOn(stream, 'write').mockReturnValue(true);
  const stop = await runProgram(line.split(' ')).catch((error) => error);
  return { code: stop?.exitCode, text: write.mock.calls.join('') };
}

test.each([
  ['referee', "Missing required argument 'FILE'. See shamble referee --help."],
  ['referee --jsn good', "Unknown option '--jsn'. Did you mean --json? See shamble referee --help."],
  ['referee good --picture --json', 'Name a file.'],
  ['verify', "Missing required argument 'FILE'."],
  ['army one two', "Too many arguments for 'army'."],
])('shamble %s is refused in one line', async (line, message) => {
  const { code, text } = await printedBy(line, process.stderr);
  expect(code).toBe(1);
  expect(text.split('\n')).toEqual([expect.stringContaining(message), '']);
});

test.each([
  ['referee one two --picture out.png', 'one scenario at a time'],
  ['odds --bs 4', 'Give strength as a whole number'],
  ['odds --bs four --strength 4', 'Give bs as a whole number'],
])('shamble %s is refused by the command itself', async (line, message) => {
  const running = runProgram(line.split(' '));
  await expect(running).rejects.toThrow(CliError);
  await expect(running).rejects.toThrow(message);
});

test.each(['odds --help', 'help odds'])('shamble %s gives a calculator’s flags and their ranges', async (line) => {
  expect(await printedBy(line, process.stdout)).toEqual({
    code: 0,
    text: expect.stringMatching(/--bs <N> .*\(\d+ to \d+, required\)[\s\S]*--snap [\s\S]*--json/),
  });
});
