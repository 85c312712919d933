// The API's types, by route, such as `Answer<"GET /leagues/{league_id}">`.

import type { paths } from "./openapi.d.ts";

type Method = "get" | "post" | "put" | "patch" | "delete";

type Operations = {
  [Path in keyof paths]: {
    [M in Method]: Path extends `/api/v1${infer Rest}`
      ? paths[Path][M] extends { responses: unknown }
        ? paths[Path][M] & { route: `${Uppercase<M>} ${Rest}` }
        : never
      : never;
  }[Method];
}[keyof paths];

type ByRoute = { [Operation in Operations as Operation["route"]]: Operation };
type Content<Message> = Message extends { content: infer Types } ? Types[keyof Types] : never;

export type ApiRoute = keyof ByRoute;

export type Answer<R extends ApiRoute> = Content<ByRoute[R]["responses"][200]>;

/** A route that takes raw bytes takes a Blob. */
export type Body<R extends ApiRoute> =
  Content<ByRoute[R]["requestBody"]> extends infer Sent
    ? Sent extends string
      ? Blob
      : NonNullable<Sent>
    : never;

/** Null leaves an optional parameter out, as undefined does. */
export type Query<R extends ApiRoute> =
  NonNullable<ByRoute[R]["parameters"]["query"]> extends infer Given
    ? { [Name in keyof Given]: undefined extends Given[Name] ? Given[Name] | null : Given[Name] }
    : never;

/** The parts of a request that its route has. Each is required if the server requires it. */
export type Request<R extends ApiRoute> = Omit<
  ByRoute[R]["parameters"],
  "query" | "header" | "cookie"
> &
  (ByRoute[R]["parameters"] extends { query: object }
    ? { query: Query<R> }
    : { query?: Query<R> }) &
  (ByRoute[R] extends { requestBody: object } ? { body: Body<R> } : { body?: Body<R> });
