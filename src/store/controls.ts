import type { Database } from './database.js';

export class ControlStore {
  constructor(private readonly db: Database) {}

  async keep(controls: readonly { hash: string; text: string }[], usedAt: Date): Promise<void> {
    await this.db.$transaction(
      controls.map(({ hash, text }) =>
        this.db.longControl.upsert({ where: { hash }, create: { hash, text, usedAt }, update: { usedAt } }),
      ),
    );
  }

  async text(hash: string): Promise<string | undefined> {
    return (await this.db.longControl.findUnique({ where: { hash } }))?.text;
  }

  async dropUnusedSince(time: Date): Promise<void> {
    await this.db.longControl.deleteMany({ where: { usedAt: { lt: time } } });
  }
}
