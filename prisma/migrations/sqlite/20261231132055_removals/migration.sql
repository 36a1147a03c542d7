-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);
