import type { MetadataRoute } from "next";
import { sitePaths } from "@/server/feeds/site-paths";
import { settings } from "@/server/settings";

export const dynamic = "force-dynamic";

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { publicUrl } = settings();
  return (await sitePaths()).map(({ path, updated }) => ({ url: publicUrl + path, lastModified: updated }));
}
