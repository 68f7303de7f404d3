import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { transcriptCheckSchema, transcriptEndpoints } from '#domain/transcripts/contract.ts';

const TranscriptCheck = valueType(transcriptCheckSchema);
const { check } = transcriptEndpoints;

builder.queryField('transcriptCheck', (t) =>
  t.field({
    type: TranscriptCheck,
    nullable: true,
    description: check.summary,
    authScopes: { public: true },
    args: {
      code: t.arg.string({ required: true, description: check.input.shape.code.description }),
    },
    resolve: (_, args, ctx) => (args.code ? ctx.api(check, args) : null),
  }),
);
