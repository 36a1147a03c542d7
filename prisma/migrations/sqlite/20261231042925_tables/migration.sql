-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "guildId" TEXT,
    "channelId" TEXT NOT NULL,
    "openChannelId" TEXT,
    "gameId" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" DATETIME,
    "lobbyMessageId" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "interactionId" TEXT,
    "userId" TEXT,
    "at" DATETIME NOT NULL,
    "document" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "LogEntry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Turn" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "document" TEXT NOT NULL,
    "scene" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Turn_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UndoStep" (
    "tableId" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "depth"),
    CONSTRAINT "UndoStep_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OutboxMessage" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "nonce" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "firstTriedAt" DATETIME,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "OutboxMessage_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seating" (
    "tableId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "won" BOOLEAN,
    "dice" INTEGER NOT NULL,
    "pips" INTEGER NOT NULL,

    PRIMARY KEY ("tableId", "seat", "userId"),
    CONSTRAINT "Seating_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "document" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SavedKit" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "document" TEXT NOT NULL,

    PRIMARY KEY ("userId", "gameId", "name")
);

-- CreateTable
CREATE TABLE "LongControl" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "text" TEXT NOT NULL,
    "usedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shard" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "shardCount" INTEGER NOT NULL,
    "aliveAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Outage" (
    "shard" INTEGER NOT NULL,
    "startAt" DATETIME NOT NULL,
    "endAt" DATETIME NOT NULL,

    PRIMARY KEY ("shard", "startAt")
);

-- CreateIndex
CREATE UNIQUE INDEX "GameTable_openChannelId_key" ON "GameTable"("openChannelId");

-- CreateIndex
CREATE INDEX "GameTable_dueAt_idx" ON "GameTable"("dueAt");

-- CreateIndex
CREATE INDEX "GameTable_channelId_createdAt_idx" ON "GameTable"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "GameTable_guildId_phase_idx" ON "GameTable"("guildId", "phase");

-- CreateIndex
CREATE UNIQUE INDEX "LogEntry_interactionId_key" ON "LogEntry"("interactionId");

-- CreateIndex
CREATE INDEX "LogEntry_userId_idx" ON "LogEntry"("userId");

-- CreateIndex
CREATE INDEX "Seating_userId_idx" ON "Seating"("userId");

-- CreateIndex
CREATE INDEX "LongControl_usedAt_idx" ON "LongControl"("usedAt");

-- CreateIndex
CREATE INDEX "Outage_endAt_idx" ON "Outage"("endAt");
