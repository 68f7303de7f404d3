import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import { markup } from '#common/markup.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { providerInput } from '#domain/federation/inputs.ts';
import { found, foundOne, Refusal } from '#domain/platform/errors.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { findInstitutions } from '../../institutions/queries.ts';
import { findProvider } from '../queries/providers.ts';
import { consumerUrlOf, entityIdOf } from '../saml/addresses.ts';
import { keyPairOf } from '../saml/keys.ts';
import { type Answer, assertionXml, requestIdIn, responseXml, signXml } from './responses.ts';

const request = providerInput.extend({
  RelayState: tokenInput,
  SAMLRequest: tokenInput.pipe(z.base64()),
});

function peopleAt(domain: string): { note: string; attributes: Answer['attributes'] }[] {
  const person = (login: string, givenName: string, affiliation: string): Answer['attributes'] => ({
    'subject-id': `${login}@${domain}`,
    givenName,
    sn: 'Demo',
    eduPersonScopedAffiliation: `${affiliation}@${domain}`,
  });
  return [
    {
      note: 'a student',
      attributes: {
        ...person('dana', 'Dana', 'student'),
        mail: `dana@${domain}`,
        schacPersonalUniqueCode: `urn:schac:personalUniqueCode:int:esi:${domain}:demo-1`,
      },
    },
    {
      note: 'a lecturer',
      attributes: { ...person('radu', 'Radu', 'faculty'), mail: `radu@${domain}` },
    },
    { note: 'whose address is withheld', attributes: person('noor', 'Noor', 'staff') },
  ];
}

/** Asks for no password: each button posts a response that is signed as a university would sign it. */
export async function demoProviderPage(ctx: Context, input: object): Promise<string> {
  const { institutionId, RelayState, SAMLRequest } = parseInput(request, input);
  const { name, domain } = foundOne(await findInstitutions(ctx, [institutionId]));
  const { entityId: issuer } = found(await findProvider(ctx, institutionId));
  const { privateKey } = await keyPairOf(ctx, 'demo provider');
  let requestId: string;
  try {
    requestId = requestIdIn(SAMLRequest);
  } catch {
    throw new Refusal('BAD_REQUEST');
  }
  const recipient = consumerUrlOf(ctx.config);

  const forms = peopleAt(domain).map(({ note, attributes }) => {
    const answer = {
      issuer,
      audience: entityIdOf(ctx.config),
      recipient,
      requestId,
      now: ctx.clock.now(),
      attributes,
    };
    const response = responseXml(answer, signXml(assertionXml(answer), privateKey));
    return markup`<form method="post" action="${recipient}">
<input type="hidden" name="RelayState" value="${RelayState}">
<input type="hidden" name="SAMLResponse" value="${Buffer.from(response).toString('base64')}">
<button><b>${attributes.givenName ?? ''} Demo</b>, ${note}</button></form>`;
  });
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${name}</title>
<style>
body { margin: 0; padding: 8vh 16px; background: #123b36; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 420px; margin: auto; padding: 28px; border-radius: 12px; background: #fff; color: #15211f }
h1 { margin: 0; font-size: 24px }
button { width: 100%; margin-top: 12px; padding: 14px; border: 1px solid #123b36; border-radius: 8px; background: #eef6f4; color: inherit; font: inherit; text-align: left; cursor: pointer }
</style></head>
<body><main><h1>${name}</h1><p>This is the demo’s SAML identity provider. Choose an invented person to sign in as.</p>${forms}</main></body></html>`
    .source;
}
