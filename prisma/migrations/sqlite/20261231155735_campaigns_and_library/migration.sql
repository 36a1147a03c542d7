-- CreateTable
CREATE TABLE "CampaignFile" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "document" TEXT NOT NULL,
    CONSTRAINT "CampaignFile_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LibraryEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "upload" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "botsWon" INTEGER NOT NULL DEFAULT 0,
    "botsLost" INTEGER NOT NULL DEFAULT 0,
    "tablesWon" INTEGER NOT NULL DEFAULT 0,
    "tablesLost" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME
);

-- CreateIndex
CREATE INDEX "LibraryEntry_authorId_idx" ON "LibraryEntry"("authorId");

-- CreateIndex
CREATE INDEX "LibraryEntry_dueAt_idx" ON "LibraryEntry"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "LibraryEntry_guildId_key_key" ON "LibraryEntry"("guildId", "key");
