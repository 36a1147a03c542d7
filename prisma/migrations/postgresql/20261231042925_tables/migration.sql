-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "guildId" TEXT,
    "channelId" TEXT NOT NULL,
    "openChannelId" TEXT,
    "gameId" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3),
    "lobbyMessageId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GameTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "interactionId" TEXT,
    "userId" TEXT,
    "at" TIMESTAMP(3) NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "LogEntry_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateTable
CREATE TABLE "Turn" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "document" TEXT NOT NULL,
    "scene" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateTable
CREATE TABLE "UndoStep" (
    "tableId" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "UndoStep_pkey" PRIMARY KEY ("tableId","depth")
);

-- CreateTable
CREATE TABLE "OutboxMessage" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "nonce" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "firstTriedAt" TIMESTAMP(3),

    CONSTRAINT "OutboxMessage_pkey" PRIMARY KEY ("tableId","number")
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

    CONSTRAINT "Seating_pkey" PRIMARY KEY ("tableId","seat","userId")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SavedKit" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "SavedKit_pkey" PRIMARY KEY ("userId","gameId","name")
);

-- CreateTable
CREATE TABLE "LongControl" (
    "hash" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "usedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LongControl_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shard" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "aliveAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("shard")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shard" INTEGER NOT NULL,
    "startAt" TIMESTAMP(3) NOT NULL,
    "endAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("shard","startAt")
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

-- AddForeignKey
ALTER TABLE "LogEntry" ADD CONSTRAINT "LogEntry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UndoStep" ADD CONSTRAINT "UndoStep_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutboxMessage" ADD CONSTRAINT "OutboxMessage_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seating" ADD CONSTRAINT "Seating_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;
