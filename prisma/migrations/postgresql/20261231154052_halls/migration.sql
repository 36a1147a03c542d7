-- CreateTable
CREATE TABLE "Hall" (
    "guildId" TEXT NOT NULL,
    "document" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Hall_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE INDEX "Hall_dueAt_idx" ON "Hall"("dueAt");
