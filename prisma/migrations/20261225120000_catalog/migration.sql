-- CreateTable
CREATE TABLE "audit_entries" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor_id" TEXT,
    "actor_name" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject_type" TEXT NOT NULL,
    "subject_id" TEXT NOT NULL,
    "detail" JSONB,

    CONSTRAINT "audit_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "request_counts" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "request_counts_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "catalog_state" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "epoch" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "content_hash" TEXT,
    "content_edition" TIMESTAMPTZ(3),

    CONSTRAINT "catalog_state_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "providers" (
    "source" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "type_prefix" TEXT NOT NULL,
    "repository" TEXT,
    "bundled" JSONB,

    CONSTRAINT "providers_pkey" PRIMARY KEY ("source")
);

-- CreateTable
CREATE TABLE "releases" (
    "provider" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "date" TEXT,

    CONSTRAINT "releases_pkey" PRIMARY KEY ("provider","version")
);

-- CreateTable
CREATE TABLE "release_notes" (
    "id" SERIAL NOT NULL,
    "provider" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "attributes" TEXT[],
    "effect" TEXT NOT NULL,
    "url" TEXT,

    CONSTRAINT "release_notes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "patterns" (
    "id" TEXT NOT NULL,
    "data" JSON NOT NULL,

    CONSTRAINT "patterns_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "issues" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "provider" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "resolution" TEXT NOT NULL,
    "defect_class" TEXT,
    "duplicate_of" TEXT,
    "resource_types" TEXT[],
    "bundled" BOOLEAN NOT NULL DEFAULT false,
    "upstream" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "data" JSON NOT NULL,
    "compact" JSON NOT NULL,

    CONSTRAINT "issues_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "issue_types" (
    "issue_id" TEXT NOT NULL,
    "pattern" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "issue_types_pkey" PRIMARY KEY ("issue_id","pattern")
);

-- CreateTable
CREATE TABLE "issue_revisions" (
    "issue_id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor_id" TEXT,
    "actor_name" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "note" TEXT,
    "data" JSON NOT NULL,

    CONSTRAINT "issue_revisions_pkey" PRIMARY KEY ("issue_id","revision")
);

-- CreateTable
CREATE TABLE "bundled_issues" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "data" JSON NOT NULL,

    CONSTRAINT "bundled_issues_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "catalog_conflicts" (
    "id" TEXT NOT NULL,
    "issue_id" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "local" JSON NOT NULL,
    "bundled" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolved_at" TIMESTAMPTZ(3),
    "outcome" TEXT,

    CONSTRAINT "catalog_conflicts_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "audit_entries_subject_type_subject_id_idx" ON "audit_entries"("subject_type", "subject_id");

-- CreateIndex
CREATE INDEX "release_notes_type_idx" ON "release_notes"("type");

-- CreateIndex
CREATE INDEX "release_notes_provider_version_idx" ON "release_notes"("provider", "version");

-- CreateIndex
CREATE INDEX "issues_defect_class_idx" ON "issues"("defect_class");

-- CreateIndex
CREATE INDEX "issues_duplicate_of_idx" ON "issues"("duplicate_of");

-- CreateIndex
CREATE INDEX "issues_provider_updated_at_idx" ON "issues"("provider", "updated_at");

-- CreateIndex
CREATE INDEX "issues_upstream_idx" ON "issues" USING GIN ("upstream");

-- CreateIndex
CREATE INDEX "issue_types_key_issue_id_idx" ON "issue_types"("key", "issue_id");

-- CreateIndex
CREATE INDEX "catalog_conflicts_resolved_at_provider_idx" ON "catalog_conflicts"("resolved_at", "provider");

-- CreateIndex
CREATE INDEX "catalog_conflicts_issue_id_idx" ON "catalog_conflicts"("issue_id");

-- AddForeignKey
ALTER TABLE "releases" ADD CONSTRAINT "releases_provider_fkey" FOREIGN KEY ("provider") REFERENCES "providers"("source") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issue_types" ADD CONSTRAINT "issue_types_issue_id_fkey" FOREIGN KEY ("issue_id") REFERENCES "issues"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "issue_revisions" ADD CONSTRAINT "issue_revisions_issue_id_fkey" FOREIGN KEY ("issue_id") REFERENCES "issues"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Counts may be lost in a crash, and a request should not wait for the disk to record one.
ALTER TABLE "request_counts" SET UNLOGGED;

INSERT INTO "catalog_state" ("epoch") VALUES (left(gen_random_uuid()::text, 8));
