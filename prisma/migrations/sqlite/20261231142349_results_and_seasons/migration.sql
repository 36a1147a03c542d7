-- CreateTable
CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT,
    "gameId" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "document" TEXT NOT NULL,
    CONSTRAINT "Result_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "openChannelId" TEXT,
    "document" TEXT NOT NULL,
    "dueAt" DATETIME,
    "leasedUntil" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- AlterTable
ALTER TABLE "Seating" DROP COLUMN "dice";
ALTER TABLE "Seating" DROP COLUMN "label";
ALTER TABLE "Seating" DROP COLUMN "pips";
ALTER TABLE "Seating" DROP COLUMN "won";
ALTER TABLE "Seating" ADD COLUMN "hasLeft" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Result_guildId_gameId_idx" ON "Result"("guildId", "gameId");

-- CreateIndex
CREATE UNIQUE INDEX "Season_openChannelId_key" ON "Season"("openChannelId");

-- CreateIndex
CREATE INDEX "Season_dueAt_idx" ON "Season"("dueAt");

-- CreateIndex
CREATE INDEX "Season_channelId_createdAt_idx" ON "Season"("channelId", "createdAt");

-- Rows of bots' seats only held their results.
DELETE FROM "Seating" WHERE "userId" = '';

-- Each finished game is saved once more, which writes its result.
UPDATE "GameTable" SET "dueAt" = "createdAt" WHERE "phase" = 'finished';
