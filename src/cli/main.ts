#!/usr/bin/env node
import { CommanderError } from 'commander';
import { PlainError } from '../util/plain-error.js';
import { runProgram } from './program.js';

/** The message of a failed system call names the call, the reason and the file. */
function isPlain(error: unknown): error is Error {
  return error instanceof PlainError || (error instanceof Error && 'syscall' in error);
}

try {
  await runProgram(process.argv.slice(2));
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
