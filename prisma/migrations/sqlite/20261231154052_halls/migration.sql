-- CreateTable
CREATE TABLE "Hall" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "document" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "Hall_dueAt_idx" ON "Hall"("dueAt");
