import type { MetadataRoute } from "next";
import { settings } from "@/server/settings";

export const dynamic = "force-dynamic";

export default function robots(): MetadataRoute.Robots {
  return {
    // Filters and upgrade checks combine without end.
    rules: { userAgent: "*", disallow: ["/api/", "/maintain", "/sign-in", "/*?"] },
    sitemap: `${settings().publicUrl}/sitemap.xml`,
  };
}
