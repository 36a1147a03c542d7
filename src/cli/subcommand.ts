export interface Subcommand {
  readonly name: string;
  /** Its arguments. One that has none is given none. */
  readonly usage: string;
  readonly summary: string;
  run(args: string[]): Promise<void> | void;
}
