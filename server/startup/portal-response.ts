import { ServerResponse } from "node:http";
import { AppError } from "../http/app-error";
import { PROBLEM_TYPE, problemBody } from "../http/problem";
import { lostDatabaseLately } from "./database-watch";
import { isApi } from "./refuse";

/** Corrects the two answers that Next gives by itself and offers no hook for. */
export class PortalResponse extends ServerResponse {
  private describesMissingMethod = false;

  /** A page whose query failed is a 500 to Next, even where the database went away under it. */
  override writeHead(status: number, ...rest: unknown[]): this {
    this.describesMissingMethod = status === 405 && isApi(this.req) && !this.hasHeader("content-type");
    if (this.describesMissingMethod) this.setHeader("content-type", PROBLEM_TYPE);
    return super.writeHead(status === 500 && lostDatabaseLately() ? 503 : status, ...(rest as []));
  }

  /** Next answers a method that a route does not have with an empty 405. */
  override end(...parameters: unknown[]): this {
    if (this.statusCode === 405 && !this.headersSent) this.writeHead(405);
    if (!this.describesMissingMethod) return super.end(...(parameters as []));
    return super.end(
      problemBody(
        new AppError(405, `This route does not take ${this.req.method}. See /api/v1/openapi.json.`),
      ),
    );
  }
}
