import SchemaBuilder from '@pothos/core';
import RelayPlugin from '@pothos/plugin-relay';
import ScopeAuthPlugin from '@pothos/plugin-scope-auth';
import type { SiteRole } from '#domain/access/roles.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import type { KeyScope } from '#domain/platform/key-scopes.ts';
import type { SiteAction } from '#domain/site/policy.ts';
import { type Context, loadSite } from '../context.ts';
import { PACING } from './pacing.ts';

/** These refuse early and document access. The API checks everything again, and has the last word. */
export interface Scopes {
  public: boolean;
  signedIn: boolean;
  /** A user, or a service key that has one of these scopes. */
  signedInOrKey: readonly KeyScope[];
  /** Someone who holds one of these roles, validated. */
  role: readonly SiteRole[];
  /** For a part of the site that more than a role opens, such as organising an activity. */
  siteAction: SiteAction;
  allowed: { on: { allowedActions: readonly string[] }; action: string };
}

type Text = { Input: string; Output: string };

interface Settings {
  Context: Context;
  AuthScopes: Scopes;
  DefaultAuthStrategy: 'all';
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Connection: { totalCount: number | null };
  Scalars: {
    ID: Text;
    Date: Text;
    DateTime: Text;
    URL: Text;
    Markdown: Text;
    JSONObject: { Input: never; Output: object };
  };
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<Settings>;

export const builder = new SchemaBuilder<Settings>({
  plugins: [ScopeAuthPlugin, RelayPlugin, PACING],
  defaultFieldNullability: false,
  scopeAuth: {
    defaultStrategy: 'all',
    authorizeOnSubscribe: true,
    unauthorizedError: (_, { hasToken }) => new Refusal(hasToken ? 'FORBIDDEN' : 'UNAUTHENTICATED'),
    authScopes: (ctx) => ({
      public: true,
      signedIn: ctx.hasToken && !ctx.isService,
      signedInOrKey: async (wanted) =>
        ctx.isService
          ? (await loadSite(ctx)).keyScopes.some((scope) => wanted.includes(scope))
          : ctx.hasToken,
      role: async (wanted) =>
        (await loadSite(ctx)).viewer?.userRoles?.some(
          ({ role, isValidated }) => isValidated && wanted.includes(role),
        ) ?? false,
      siteAction: async (action) => (await loadSite(ctx)).allowedActions.includes(action),
      allowed: ({ on, action }) => on.allowedActions.includes(action),
    }),
  },
  relay: {
    // An id names its own type, so it is the same here as in REST and in addresses.
    encodeGlobalID: (_, id) => String(id),
    nodeTypeOptions: {
      description: 'Anything that `node` can fetch by its id.',
      resolveType: (node) => kindOfId((node as { id: string }).id),
    },
    idFieldOptions: { description: 'Its id, which is the same in REST and in page addresses.' },
    nodeQueryOptions: false,
    nodesQueryOptions: false,
    edgesFieldOptions: { nullable: false, description: 'The items with their cursors.' },
    nodeFieldOptions: { nullable: false, description: 'The item.' },
    cursorFieldOptions: {
      description: 'Its position, for `after` or `before` under the same sort.',
    },
    pageInfoTypeOptions: { description: 'Where a page lies in its list.' },
    pageInfoFieldOptions: { description: 'Where this page lies in the list.' },
    hasNextPageFieldOptions: { description: 'Whether items follow this page.' },
    hasPreviousPageFieldOptions: { description: 'Whether items come before this page.' },
    startCursorFieldOptions: { description: 'The cursor of the first item.' },
    endCursorFieldOptions: { description: 'The cursor of the last item.' },
  },
});

builder.queryType({ description: 'Everything that can be read.' });
builder.mutationType({
  description: 'Everything that can be done. Each mutation is one transaction.',
});
