/** Something that whoever hosts the bot must mend. Its message says what, and holds no password. */
export class StoreError extends Error {}
