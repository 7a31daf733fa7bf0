import type { Runnable } from "@/core/catalog/runnable";
import { kubernetes } from "./kubernetes";
import { moto } from "./moto";
import type { StandIn } from "./stand-in";
import { vault } from "./vault";

export const STAND_IN_BY_NAME: Record<Runnable["standIn"], StandIn> = {
  none: { packages: [], start: async () => ({ env: {} }) },
  moto,
  kubernetes,
  vault,
};
