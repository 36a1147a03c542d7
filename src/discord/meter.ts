/** `lost`: Discord would not take the acknowledgement or the answer. */
export type Outcome = 'done' | 'declined' | 'failed' | 'lost';

/** Is told what the bot does, for whoever watches it. */
export interface Meter {
  answered(outcome: Outcome, seconds: number): void;
  posted(outcome: 'done' | 'delayed' | 'undeliverable'): void;
}

export const NO_METER: Meter = { answered() {}, posted() {} };
