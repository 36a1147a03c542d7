-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN "restored" BOOLEAN NOT NULL DEFAULT false;

-- Each open table is looked at once under the new rules.
UPDATE "GameTable" SET "dueAt" = "createdAt" WHERE "phase" IN ('lobby', 'running', 'paused');
