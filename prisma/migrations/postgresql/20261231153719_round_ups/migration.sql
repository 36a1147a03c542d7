-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "endedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "HeldPing" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "HeldPing_pkey" PRIMARY KEY ("tableId","number")
);

-- CreateTable
CREATE TABLE "Inbox" (
    "userId" TEXT NOT NULL,
    "document" TEXT,
    "leasedUntil" TIMESTAMP(3),
    "lookedAt" TIMESTAMP(3),

    CONSTRAINT "Inbox_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "LivePost" (
    "messageId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "drawn" TEXT NOT NULL,
    "changes" INTEGER NOT NULL DEFAULT 1,
    "leasedUntil" TIMESTAMP(3),

    CONSTRAINT "LivePost_pkey" PRIMARY KEY ("messageId","tableId")
);

-- CreateIndex
CREATE INDEX "HeldPing_userId_idx" ON "HeldPing"("userId");

-- CreateIndex
CREATE INDEX "HeldPing_dueAt_idx" ON "HeldPing"("dueAt");

-- CreateIndex
CREATE INDEX "LivePost_tableId_idx" ON "LivePost"("tableId");

-- CreateIndex
CREATE INDEX "LivePost_changes_idx" ON "LivePost"("changes");

-- AddForeignKey
ALTER TABLE "HeldPing" ADD CONSTRAINT "HeldPing_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LivePost" ADD CONSTRAINT "LivePost_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;
