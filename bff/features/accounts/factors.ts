import { builder } from '#bff/platform/schema/builder.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { loginResponseSchema } from '#domain/accounts/contract.ts';
import {
  authenticatorSetupSchema,
  factorEndpoints as endpoints,
  factorsSchema,
  passkeyChallengeSchema,
  recoveryCodesSchema,
} from '#domain/accounts/factors.ts';
import { signInEndpoints, signInsSchema } from '#domain/accounts/sign-ins.ts';

const Factors = valueType(factorsSchema);
const PasskeyChallenge = valueType(passkeyChallengeSchema);
const SignIns = valueType(signInsSchema);
const returns = { recovery: { ref: valueType(recoveryCodesSchema) } };

builder.queryFields((t) => ({
  factors: t.field({
    type: Factors,
    nullable: true,
    description: endpoints.get.summary,
    authScopes: { signedIn: true },
    resolve: (_root, _args, ctx) => ctx.api(endpoints.get, {}),
  }),
  passkeyChallenge: t.field({
    type: PasskeyChallenge,
    nullable: true,
    description: endpoints.getChallenge.summary,
    authScopes: { public: true },
    resolve: (_root, _args, ctx) => ctx.api(endpoints.getChallenge, {}),
  }),
  signIns: t.field({
    type: SignIns,
    nullable: true,
    description: signInEndpoints.list.summary,
    authScopes: { signedIn: true },
    resolve: (_root, _args, ctx) => ctx.api(signInEndpoints.list, {}),
  }),
}));

commandMutation('authenticatorBegin', {
  endpoint: endpoints.beginAuthenticator,
  returns: { setup: { ref: valueType(authenticatorSetupSchema) } },
});
commandMutation('authenticatorAdd', { endpoint: endpoints.addAuthenticator, returns });
commandMutation('passkeyBegin', {
  endpoint: endpoints.beginPasskey,
  returns: { challenge: { ref: PasskeyChallenge } },
});
commandMutation('passkeyAdd', { endpoint: endpoints.addPasskey, returns });
commandMutation('factorRemove', {
  endpoint: endpoints.remove,
  deletes: ({ factorId }) => factorId,
});
commandMutation('recoveryCodesRenew', { endpoint: endpoints.renewRecoveryCodes, returns });
commandMutation('accountLoginWithPasskey', {
  endpoint: endpoints.login,
  returns: { session: { ref: valueType(loginResponseSchema) } },
});
commandMutation('accountProveWithCode', { endpoint: endpoints.proveWithCode });
commandMutation('accountProveWithPasskey', { endpoint: endpoints.proveWithPasskey });
commandMutation('signInEnd', {
  endpoint: signInEndpoints.end,
  deletes: ({ signInId }) => signInId,
});
commandMutation('signInEndOthers', { endpoint: signInEndpoints.endOthers });
