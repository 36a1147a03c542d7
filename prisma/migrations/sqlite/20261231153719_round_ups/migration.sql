-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN "endedAt" DATETIME;

-- CreateTable
CREATE TABLE "HeldPing" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "HeldPing_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Inbox" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "document" TEXT,
    "leasedUntil" DATETIME,
    "lookedAt" DATETIME
);

-- CreateTable
CREATE TABLE "LivePost" (
    "messageId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "drawn" TEXT NOT NULL,
    "changes" INTEGER NOT NULL DEFAULT 1,
    "leasedUntil" DATETIME,

    PRIMARY KEY ("messageId", "tableId"),
    CONSTRAINT "LivePost_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "HeldPing_userId_idx" ON "HeldPing"("userId");

-- CreateIndex
CREATE INDEX "HeldPing_dueAt_idx" ON "HeldPing"("dueAt");

-- CreateIndex
CREATE INDEX "LivePost_tableId_idx" ON "LivePost"("tableId");

-- CreateIndex
CREATE INDEX "LivePost_changes_idx" ON "LivePost"("changes");
