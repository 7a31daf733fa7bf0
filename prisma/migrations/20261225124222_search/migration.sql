CREATE EXTENSION IF NOT EXISTS pg_trgm;

-- CreateTable
CREATE TABLE "search_entries" (
    "id" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "provider" TEXT NOT NULL,
    "symptom" TEXT NOT NULL,
    "severity" TEXT NOT NULL,
    "resolution" TEXT NOT NULL,
    "types" TEXT[],
    "carried_from" TEXT[],
    "carried_before" TEXT[],
    "headline" tsvector NOT NULL,
    "document" tsvector NOT NULL,

    CONSTRAINT "search_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "search_words" (
    "word" TEXT NOT NULL,
    "stem" TEXT NOT NULL,

    CONSTRAINT "search_words_pkey" PRIMARY KEY ("word")
);

-- CreateIndex
CREATE INDEX "search_entries_rank_id_idx" ON "search_entries"("rank", "id");

-- CreateIndex
CREATE INDEX "search_entries_provider_rank_id_idx" ON "search_entries"("provider", "rank", "id");

-- CreateIndex
CREATE INDEX "search_entries_symptom_rank_id_idx" ON "search_entries"("symptom", "rank", "id");

-- CreateIndex
CREATE INDEX "search_entries_severity_rank_id_idx" ON "search_entries"("severity", "rank", "id");

-- CreateIndex
CREATE INDEX "search_entries_resolution_rank_id_idx" ON "search_entries"("resolution", "rank", "id");

-- CreateIndex
CREATE INDEX "search_entries_headline_idx" ON "search_entries" USING GIN ("headline");

-- CreateIndex
CREATE INDEX "search_entries_document_idx" ON "search_entries" USING GIN ("document");

-- CreateIndex
CREATE INDEX "search_words_stem_idx" ON "search_words"("stem");

-- CreateIndex
CREATE INDEX "search_words_word_idx" ON "search_words" USING GIN ("word" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "search_entries_provider_symptom_severity_resolution_idx" ON "search_entries"("provider", "symptom", "severity", "resolution");
