-- DropIndex
DROP INDEX "LogEntry_userId_idx";

-- CreateTable
CREATE TABLE "LogPack" (
    "tableId" TEXT NOT NULL,
    "first" INTEGER NOT NULL,
    "userId" TEXT,
    "rows" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "first"),
    CONSTRAINT "LogPack_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TurnPack" (
    "tableId" TEXT NOT NULL,
    "first" INTEGER NOT NULL,
    "last" INTEGER NOT NULL,
    "rows" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "first"),
    CONSTRAINT "TurnPack_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN "packed" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "GameTable_packed_phase_idx" ON "GameTable"("packed", "phase");

-- CreateIndex
CREATE INDEX "LogPack_userId_tableId_idx" ON "LogPack"("userId", "tableId");

-- CreateIndex
CREATE INDEX "LogEntry_userId_tableId_idx" ON "LogEntry"("userId", "tableId");
