import { PasteSession } from "./paste-session";
import type { Call, Reply } from "./paste-worker";

function reply(message: Reply): void {
  postMessage(message);
}

const session = new PasteSession((progress) => reply({ progress }));

async function perform({ id, method, args }: Call): Promise<void> {
  try {
    reply({ id, result: await Reflect.apply(session[method], session, args) });
  } catch (error) {
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Call>) => void perform(data));
