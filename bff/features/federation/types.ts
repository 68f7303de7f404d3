import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  federationEndpoints as endpoints,
  identityProviderSchema,
  identitySchema,
  signInOptionsSchema,
} from '#domain/federation/contract.ts';

const SignInOptions = valueType(signInOptionsSchema);
const Identity = valueType(identitySchema);
const IdentityProvider = valueType(identityProviderSchema);

builder.queryFields((t) => ({
  signInOptions: t.field({
    type: SignInOptions,
    nullable: true,
    description: endpoints.getOptions.summary,
    authScopes: { public: true },
    resolve: (_root, _args, ctx) => ctx.api(endpoints.getOptions, {}),
  }),
  identities: t.field({
    type: [Identity],
    nullable: true,
    description: endpoints.listIdentities.summary,
    authScopes: { signedIn: true },
    resolve: (_root, _args, ctx) => ctx.api(endpoints.listIdentities, {}),
  }),
  identityProvider: t.field({
    type: IdentityProvider,
    nullable: true,
    description: endpoints.getProvider.summary,
    authScopes: { signedIn: true, ...rolesThatMay('manageInstitutions') },
    args: { institutionId: t.arg.id({ required: true, description: 'The partner.' }) },
    resolve: (_, args, ctx) => ctx.api(endpoints.getProvider, args),
  }),
}));
