import { generateKeyPairSync, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { LOOPBACK, type Servers } from "./servers";
import type { StandIn } from "./stand-in";

async function startEtcd(servers: Servers): Promise<string> {
  const url = `http://${LOOPBACK}:${await servers.freePort()}`;
  const peers = `http://${LOOPBACK}:${await servers.freePort()}`;
  const flags = [
    `--listen-client-urls=${url}`,
    `--advertise-client-urls=${url}`,
    `--listen-peer-urls=${peers}`,
  ];
  await servers.start("etcd", [...flags, "--unsafe-no-fsync"], `${url}/health`);
  return url;
}

function kubeconfig(server: string, token: string): object {
  const name = "stand-in";
  return {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [{ name, cluster: { server, "insecure-skip-tls-verify": true } }],
    users: [{ name, user: { token } }],
  };
}

/** An API server with no controllers and no nodes. */
export const kubernetes: StandIn = {
  packages: ["kubernetes-server=1.34.3", "etcd=3.4.16"],
  async start(servers) {
    function write(name: string, text: string): string {
      writeFileSync(path.join(servers.folder, name), text, { mode: 0o600 });
      return path.join(servers.folder, name);
    }
    const etcd = await startEtcd(servers);
    const [port, token] = [await servers.freePort(), randomUUID()];
    const [url, headers] = [`https://${LOOPBACK}:${port}`, { authorization: `Bearer ${token}` }];
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const key = write("accounts.key", privateKey.export({ type: "sec1", format: "pem" }).toString());
    const flags = [
      `--etcd-servers=${etcd}`,
      `--bind-address=${LOOPBACK}`,
      `--advertise-address=${LOOPBACK}`,
      `--secure-port=${port}`,
      "--endpoint-reconciler-type=none",
      "--cert-dir=certificates",
      `--token-auth-file=${write("tokens.csv", `${token},admin,admin,system:masters\n`)}`,
      `--service-account-key-file=${key}`,
      `--service-account-signing-key-file=${key}`,
      `--service-account-issuer=${url}`,
      "--service-cluster-ip-range=10.0.0.0/24",
      "--allow-privileged",
      // No controller makes the default service account that this would ask of a pod.
      "--disable-admission-plugins=ServiceAccount",
    ];
    await servers.start("kube-apiserver", flags, `${url}/api/v1/namespaces/default`, headers);
    return {
      name: `kube-apiserver ${await servers.versionOf("kube-apiserver", "--version")}`,
      url,
      headers,
      env: { KUBE_CONFIG_PATH: write("kubeconfig", JSON.stringify(kubeconfig(url, token))) },
    };
  },
};
