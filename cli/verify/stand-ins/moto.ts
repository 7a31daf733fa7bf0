import { compareVersions } from "@/core/versions/order";
import { LOOPBACK } from "./servers";
import type { ProviderBlockSchema, StandIn } from "./stand-in";

/** From here on the provider reads AWS_ENDPOINT_URL for every service, and warns if two names of one are both set. */
const READS_ENDPOINT_VARIABLE = "5.36.0";

function everyEndpoint({ attributes = {}, block_types }: ProviderBlockSchema, url: string): object {
  const services = Object.entries(block_types?.endpoints?.block.attributes ?? {});
  return {
    ["s3_use_path_style" in attributes ? "s3_use_path_style" : "s3_force_path_style"]: true,
    endpoints: Object.fromEntries(
      services.flatMap(([name, { deprecated }]) => (deprecated ? [] : [[name, url]])),
    ),
  };
}

export const moto: StandIn = {
  packages: ["moto=5.1.22", "flask", "flask-cors"],
  async start(servers) {
    const port = await servers.freePort();
    const url = `http://${LOOPBACK}:${port}`;
    const version = await servers.versionOf(
      "python3",
      "-c",
      "import importlib.metadata as m; print(m.version('moto'))",
    );
    await servers.start(
      "python3",
      ["-m", "moto.server", "-H", LOOPBACK, "-p", `${port}`],
      `${url}/moto-api/`,
    );
    return {
      name: `moto ${version}`,
      url,
      env: {
        AWS_ACCESS_KEY_ID: "stand-in",
        AWS_SECRET_ACCESS_KEY: "stand-in",
        AWS_REGION: "us-east-1",
        AWS_EC2_METADATA_DISABLED: "true",
        AWS_ENDPOINT_URL: url,
        // Some services put the account before the endpoint's host, which gives a name that only a proxy can reach.
        HTTP_PROXY: url,
      },
      providerSettings: async (release, readSchema) =>
        compareVersions(release, READS_ENDPOINT_VARIABLE) < 0
          ? everyEndpoint(await readSchema(), url)
          : { s3_use_path_style: true, endpoints: { iam: url, sts: url } },
    };
  },
};
