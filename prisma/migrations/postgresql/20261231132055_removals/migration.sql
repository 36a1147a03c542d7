-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Removal_pkey" PRIMARY KEY ("guildId")
);
