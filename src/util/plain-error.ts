/** An error whose message is all that a person needs. The command line prints it without a stack. */
export class PlainError extends Error {}
