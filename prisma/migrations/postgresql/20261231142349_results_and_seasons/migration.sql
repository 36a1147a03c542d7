-- AlterTable
ALTER TABLE "Seating" DROP COLUMN "dice",
DROP COLUMN "label",
DROP COLUMN "pips",
DROP COLUMN "won",
ADD COLUMN     "hasLeft" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL,
    "guildId" TEXT,
    "gameId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("tableId")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "openChannelId" TEXT,
    "document" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3),
    "leasedUntil" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Result_guildId_gameId_idx" ON "Result"("guildId", "gameId");

-- CreateIndex
CREATE UNIQUE INDEX "Season_openChannelId_key" ON "Season"("openChannelId");

-- CreateIndex
CREATE INDEX "Season_dueAt_idx" ON "Season"("dueAt");

-- CreateIndex
CREATE INDEX "Season_channelId_createdAt_idx" ON "Season"("channelId", "createdAt");

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Rows of bots' seats only held their results.
DELETE FROM "Seating" WHERE "userId" = '';

-- Each finished game is saved once more, which writes its result.
UPDATE "GameTable" SET "dueAt" = "createdAt" WHERE "phase" = 'finished';
