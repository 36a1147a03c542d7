/** `lost`: Discord would not take the acknowledgement or the answer. */
export type Outcome = 'done' | 'declined' | 'failed' | 'lost';

/** Counts what the bot does, for its metrics. */
export interface Meter {
  answered(outcome: Outcome, seconds: number): void;
  posted(outcome: 'done' | 'delayed' | 'undeliverable'): void;
}

export const NO_METER: Meter = { answered() {}, posted() {} };
