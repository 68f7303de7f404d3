import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { scopesFor } from './access.ts';
import { builder } from './builder.ts';
import { argumentsOf } from './input-types.ts';
import { valueType } from './output-types.ts';

/** A root field for a read that answers with one value, or with `isList` a short list of them. */
export function valueQuery(
  name: string,
  { endpoint, of, isList }: { endpoint: Endpoint<z.ZodObject>; of: z.ZodType; isList?: boolean },
): void {
  const type = valueType(of);
  builder.queryField(name, (t) =>
    t.field({
      type: isList ? [type] : type,
      nullable: true,
      description: endpoint.summary,
      authScopes: scopesFor(endpoint),
      args: argumentsOf({ field: t.arg }, endpoint.input),
      resolve: (_, args, ctx) => ctx.api(endpoint, args) as never,
    }),
  );
}
