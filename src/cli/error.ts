/** A mistake of the person at the terminal. It is printed as one line, without a stack. */
export class CliError extends Error {}
