/** Plain JavaScript, since an installed package loads it with no compiler at hand. */

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // `npm test` checks the types, and a first start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // It starts its workers from files beside its own.
  serverExternalPackages: ["piscina"],
  // Otherwise the title and the feed links stream into the body, where readers without JavaScript miss them.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  outputFileTracingRoot: import.meta.dirname,
};

export default config;
