// Gives the client's JSDoc comments the types that `npm run types` generates from openapi.yaml:
// `Api.Game` is that schema, and `Api.Call` checks a call's route, options and answer.

import type { paths } from "openapi";

export * from "openapi";
export as namespace Api;

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type At<T, Key> = Key extends keyof T ? NonNullable<T[Key]> : never;
type Routes<M extends Method> = {
  [Route in keyof paths]: paths[Route][M] extends object ? Route : never;
}[keyof paths];

export type Query<Route extends keyof paths> = At<At<paths[Route]["get"], "parameters">, "query">;

export interface Options {
  /** The values of the route's `{placeholders}`. */
  path?: Record<string, string>;
  query?: object;
  json?: unknown;
  /** A file or text, sent in place of `json`. */
  body?: Blob | string;
  token?: string;
  /** Without one, a change to a game is not safe to retry. */
  idempotencyKey?: string;
  /** Gives the answer as a Blob, unparsed. */
  asFile?: boolean;
  timeoutMs?: number;
  tries?: number;
}

type OptionsOf<Operation> = Omit<Options, "path" | "query" | "json"> & {
  path?: At<At<Operation, "parameters">, "path">;
  query?: At<At<Operation, "parameters">, "query">;
  json?: Json<At<Operation, "requestBody">>;
};

export type Call = <M extends Method, Route extends Routes<M>>(
  method: M,
  route: Route,
  options?: OptionsOf<paths[Route][M]>,
) => Promise<Json<At<At<paths[Route][M], "responses">, 200 | 201>>>;
