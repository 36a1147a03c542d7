import { CommanderError } from 'commander';
import { PlainError } from '../util/plain-error.js';

/** The message of a failed system call names the call, the reason and the file. */
function isPlain(error: unknown): error is Error {
  return error instanceof PlainError || (error instanceof Error && 'syscall' in error);
}

/** Runs a command. If it fails, this says why and sets the exit code. */
export async function reportingFailure(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed the help or the mistake already.
      process.exitCode = error.exitCode;
    } else {
      // Not the whole error, which may carry a request and its token.
      console.error(isPlain(error) ? error.message : ((error as Error).stack ?? error));
      process.exitCode = 1;
    }
  }
}
