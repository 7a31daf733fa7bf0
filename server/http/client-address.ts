/** The portal's HTTP server sets this on every request, over whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-kba-client-address";

export function clientAddress({ headers }: { headers: Pick<Headers, "get"> }): string {
  return headers.get(CLIENT_ADDRESS_HEADER) ?? "unknown";
}

/** Each trusted proxy appended one address. Anything before those is the client's own word. */
export function resolveClientAddress(socket: string, forwardedFor: string, trustedProxies: number): string {
  const hops = [
    ...forwardedFor
      .split(",")
      .map((hop) => hop.trim())
      .filter(Boolean),
    socket,
  ];
  const address = hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? socket;
  // Some load balancers add the port, which changes with every connection.
  return address.replace(/^::ffff:/, "").replace(/^(?:([\d.]+)|\[(.*)\]):\d+$/, "$1$2");
}
